import re
from pathlib import Path

import pytest

from tests import tools
from tests.making import TINY, solved_save
from tests.servers import Site, succeed, tatami
from tests.services.visitor import Visitor

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("kind", ["laptop", "cluster"])
def test_after_a_restore_devices_upload_what_the_backup_lacked(request, kind, tmp_path, player_at):
    environment, backup = request.getfixturevalue(kind), tmp_path / "backup"
    with Site(env=environment) as site:
        phone = player_at(site.url)
        phone.sign_up("player@example.com")
        phone.open("/catalog/1/").win()
        phone.synced()
        succeed("backup", backup, env=environment)
        for patch in phone.open("/catalog/2/").solution()[:-1]:
            phone.drag(patch)
            phone.synced()
        site.stop()
        phone.win()  # So this save is waiting to be sent, with a number that the backup never reached.
        phone.page.goto("about:blank")

        (cut := tmp_path / "cut").write_bytes(backup.read_bytes()[:100_000])
        for arguments in ([backup], [cut, "--replace"], [tools.ROOT / "README.md", "--replace"]):
            assert tatami("restore", *arguments, env=environment).returncode == 1
        succeed("restore", backup, "--replace", env=environment)
        site.start()
        laptop = Visitor(site.url).sign_in("player@example.com")

        def solves():
            return len(laptop.session.get(f"{site.url}/accounts/data/").json()["solves"])

        assert solves() == 1
        phone.open("/").synced()
        assert solves() == 2
        with phone.page.expect_request("**/sync/") as next_sync:
            phone.synced()
        assert not any(log["moves"] for save in next_sync.value.post_data_json["saves"] for log in save["logs"])


def emails(environment):
    script = "from accounts.models import User; print(*User.objects.order_by('email'))"
    return succeed("shell", "-v", "0", "-c", script, env=environment).stdout.split()


def in_the_shell(script, environment):
    imports = "from accounts import deletion; from accounts.models import User; from tests.making import make_user"
    succeed("shell", "-c", f"{imports}; {script}", env=environment | {"PYTHONPATH": str(tools.ROOT)})


@pytest.mark.parametrize("kind", ["laptop", "cluster"])
def test_a_restore_keeps_what_it_replaces_and_deletes_again_whoever_had_left(request, kind, tmp_path):
    environment, backup = request.getfixturevalue(kind), tmp_path / "site.backup"
    in_the_shell("make_user('left@example.com'); make_user('stayed@example.com')", environment)
    succeed("backup", backup, env=environment)
    in_the_shell(
        "deletion.delete([User.objects.get(email='left@example.com').player]); make_user('new@example.com')",
        environment,
    )

    said = succeed("restore", backup, "--replace", env=environment).stderr
    assert "now again: 1." in said
    assert emails(environment) == ["stayed@example.com"]
    kept = Path(re.search(r"is kept in (\S+)\.\n", said)[1])
    assert kept.stat().st_mode & 0o777 == 0o600
    succeed("restore", kept, "--replace", env=environment)
    assert emails(environment) == ["new@example.com", "stayed@example.com"]


@pytest.mark.parametrize("kind", ["laptop", "cluster"])
def test_the_same_backup_command_runs_again_and_overwrites_nothing(request, kind, tmp_path):
    environment, folder = request.getfixturevalue(kind), tmp_path / "backups"
    folder.mkdir()
    succeed("backup", backup := folder / "site.backup", env=environment)
    first = backup.read_bytes()
    said = succeed("backup", backup, env=environment).stderr
    (earlier,) = set(folder.iterdir()) - {backup}
    assert (earlier.read_bytes(), str(earlier) in said) == (first, True)
    (letter := folder / "letter.txt").write_text("Dear host")
    for other in (letter, *Path(environment["DATA_DIR"]).glob("tatami.sqlite3")):
        assert "is not an earlier backup" in tatami("backup", other, env=environment).stderr
    assert letter.read_text() == "Dear host"


def test_a_sqlite_site_moves_to_postgresql(laptop, cluster, postgres):
    with Site(env=laptop) as site:
        visitor = Visitor(site.url).sign_up("player@example.com")
        cursor = visitor.sync(solved_save(TINY)).json()["cursor"]
        daily = visitor.get("daily/today/").json()
    file = f"{laptop['DATA_DIR']}/tatami.sqlite3"
    assert "is in use" in tatami("copy_from_sqlite", file, env=cluster).stderr
    moved = cluster | {"DATABASE_URL": postgres.new_database()}
    succeed("copy_from_sqlite", file, env=moved)
    with Site(env=moved) as site:
        visitor = Visitor(site.url).sign_in("player@example.com")
        assert visitor.get("daily/today/").json() == daily
        assert len(visitor.sync().json()["saves"]) == 1
        assert not visitor.sync(solved_save(TINY, round=2), cursor=cursor).json()["reset"]
        Visitor(site.url).sign_up("newcomer@example.com").play_every_mode()
