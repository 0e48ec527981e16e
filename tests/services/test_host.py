"""The server outlives its host's troubles, and leaves nothing behind when it ends."""

import os
import re
import shutil
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import psutil
import psycopg
import pytest
import requests

from frontend.release import digest_of
from tests import tools
from tests.making import TINY, many_solved_saves, solved_save
from tests.servers import Site, is_listening, wait_for
from tests.services import raw_http
from tests.services.visitor import Visitor

pytestmark = pytest.mark.slow


def get(site, path, **options):
    return requests.get(site.url + path, timeout=20, **options)


def children(site, name=""):
    found = set()
    for child in psutil.Process(site.process.pid).children():
        with suppress(psutil.Error):
            if name in " ".join(child.cmdline()):
                found.add(child.pid)
    return found


def on_a_small_disk(settings, folder):
    """Serve from a file system of 40 MB that only the site's processes see, so that it ends with them."""
    unshare = [tools.need("unshare"), "--mount", *(["--map-root-user"] if os.geteuid() else [])]
    folder.mkdir()
    mount = f"mount -t tmpfs -o size=40m tmpfs {folder}"
    if subprocess.run([*unshare, "sh", "-c", mount]).returncode:
        pytest.skip("This user may not mount a file system.")
    script = f'{mount} && cp -a {settings["DATA_DIR"]}/. {folder} && exec tatami serve "$@"'
    return Site(*unshare, "sh", "-c", script, "sh", env=settings | {"DATA_DIR": str(folder), "METRICS_TOKEN": "token"})


def fill(site, folder):
    ballast = Path(f"/proc/{site.process.pid}/root{folder}/ballast")
    with open("/dev/zero", "rb") as zeros, ballast.open("ab", 0) as file, pytest.raises(OSError, match="No space"):  # noqa: PTH123
        shutil.copyfileobj(zeros, file)
    return ballast


def test_on_a_full_disk_pages_go_on_and_writes_get_a_503_until_there_is_room(laptop, tmp_path):
    with on_a_small_disk(laptop, tmp_path / "disk") as site:
        player = Visitor(site.url).sign_up("player@example.com")
        assert get(site, "/").ok
        processes = children(site)
        ballast = fill(site, tmp_path / "disk")

        saves = many_solved_saves(3000)
        # SQLite reuses the room that its log already has.
        batches = (saves[start : start + 20] for start in range(0, len(saves), 20))
        batch, refusal = next((batch, reply) for batch in batches if not (reply := player.sync(*batch)).ok)
        assert refusal.status_code == 503
        assert "disk is full" in refusal.json()["detail"]
        assert get(site, "/readyz").status_code == 503
        assert get(site, "/readyz").json() == {"status": "the disk is full"}
        pages = ["/", "/help/", "/catalog/", "/catalog/5/", "/shikaku/", "/archive/", "/you/", "/learn/", "/healthz"]
        for path in [*pages, "/accounts/login/", f"/static/{digest_of(tools.ROOT, laptop)}/admin/css/base.css"] * 3:
            assert get(site, path).status_code == 200, path
        assert get(site, "/metrics", headers={"Authorization": "Bearer token"}).status_code == 200
        assert children(site) == processes

        ballast.unlink()
        assert player.sync(*batch).status_code == 200
        assert get(site, "/readyz").status_code == 200


def test_a_hung_postgresql_gives_a_503_and_what_needs_no_database_goes_on(cluster, postgres):
    with Site(env=cluster) as site, ThreadPoolExecutor(40) as threads:
        player = Visitor(site.url).sign_up("player@example.com")
        assert all(threads.map(lambda _: get(site, "/catalog/1/").ok, range(40)))  # Opens connections.
        with closing(psycopg.connect(cluster["DATABASE_URL"])) as holder:
            holder.execute("LOCK play_save")
            in_mid_query = threads.submit(player.sync, solved_save(TINY))
            wait_for(lambda: holder.execute("SELECT FROM pg_locks WHERE NOT granted").rowcount, "the sync to wait")
            with postgres.hung():
                paths = ["/readyz", *["/api/v1/catalog/1/", "/catalog/1/"] * 15]
                pending = [threads.submit(get, site, path) for path in paths]
                assert get(site, "/healthz").status_code == 200
                assert not all(request.done() for request in pending)
                assert {request.result().status_code for request in pending} == {503}
                assert in_mid_query.result().status_code == 503
                assert get(site, "/help/").status_code == 200
        wait_for(lambda: player.sync(solved_save(TINY)).ok, "syncs to work again", 20)


def test_postgresql_itself_ends_the_statements_that_wait_on_a_locked_table(cluster):
    with Site(env=cluster) as site, closing(psycopg.connect(cluster["DATABASE_URL"])) as holder:
        player = Visitor(site.url).sign_up("player@example.com")
        holder.execute("LOCK play_save")
        assert [player.sync(solved_save(TINY)).status_code for _ in range(2)] == [503, 503]
        assert not holder.execute("SELECT FROM pg_locks WHERE NOT granted").rowcount
        holder.rollback()
        assert player.sync(solved_save(TINY)).ok


def test_no_process_imports_from_the_folder_that_the_site_is_started_in(laptop, tmp_path):
    for name in ("argparse", "config", "pickle", "puzzles", "random"):
        (tmp_path / f"{name}.py").write_text("open('imported', 'w')")
    with Site(env=laptop, cwd=tmp_path) as site:
        costly = {"code": "a64x64-1" + "x1" * 4095, "explain": True}
        assert Visitor(site.url).post("solution/", costly).json()["code"] in ("too_costly", "busy")
        assert children(site, "config.scheduler")
    assert not (tmp_path / "imported").exists()


def test_a_killed_background_child_is_restarted_and_a_killed_server_leaves_no_orphan(laptop):
    with Site(env=laptop) as site:
        (first,) = children(site, "config.scheduler")
        os.kill(first, signal.SIGKILL)
        wait_for(lambda: children(site, "config.scheduler") - {first}, "another background child", 20)
        assert re.search(r"Background work ended with status -9", site.output())

        site.process.kill()
        wait_for(lambda: not site.members(), "every child to end", 20)
        assert not is_listening(site.port)


@pytest.mark.parametrize("whom", ["the whole group", "the main process"])
def test_closing_the_terminal_ends_the_server(laptop, whom, request):
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)  # If the tests run under nohup, the server must not.
    request.addfinalizer(lambda: signal.signal(signal.SIGHUP, before))
    with Site(env=laptop) as site, raw_http.begin(site, "/api/v1/sync/", {"Content-Length": 9}) as upload:
        site.signal(signal.SIGHUP) if whom == "the whole group" else site.process.send_signal(signal.SIGHUP)
        wait_for(lambda: not is_listening(site.port), "the port to be free, with an upload still open", 10)
        upload.close()
        wait_for(lambda: not site.members(), "every process to end", 10)


def test_under_nohup_the_server_outlives_the_terminal(laptop):
    with Site("nohup", "tatami", "serve", env=laptop) as site:
        processes = children(site)
        site.signal(signal.SIGHUP)
        Visitor(site.url).play_every_mode()
        assert children(site) == processes
