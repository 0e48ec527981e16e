import json
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from functools import partial

import pytest
from playwright.sync_api import expect

from puzzles.engine.code import encode
from tests import tools
from tests.counting import counting
from tests.making import TINY, solved_save
from tests.pictures import samples
from tests.servers import Site, clean_environment, tatami, wait_for
from tests.services.visitor import Visitor


def count(environment, table):
    with closing(sqlite3.connect(f"{environment['DATA_DIR']}/tatami.sqlite3")) as database:
        return database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def test_the_wheel_serves_the_whole_site_from_an_empty_folder_and_reads_a_picture(tmp_path, player_at):
    def uv(*arguments):
        subprocess.run([tools.BIN / "uv", *arguments, "--quiet"], check=True, env=clean_environment())

    uv("build", "--wheel", "--python", sys.executable, "--out-dir", tmp_path, tools.ROOT)
    uv("venv", "--python", sys.executable, tmp_path / "venv")
    pins = tools.ROOT / "requirements/run.txt"
    uv("pip", "install", "--python", tmp_path / "venv", "--constraint", pins, *tmp_path.glob("*.whl"))
    (empty := tmp_path / "empty").mkdir()
    with Site(tmp_path / "venv/bin/tatami", "serve", env={}, cwd=empty) as site:
        assert site.url in site.greeting()
        player = player_at(site.url)
        for path in ("/", "/catalog/800/", "/shikaku/1/"):
            player.open(path).win()
        sheets = player.page.evaluate("[...document.styleSheets].map(sheet => sheet.href)")
        assert not any("@import" in player.page.request.get(sheet).text() for sheet in sheets)
        expect(player.page.locator("html")).to_have_css("background-color", "rgb(250, 247, 240)")
        assert player.page.goto("/admin/login/").ok
    (picture := tmp_path / "board.png").write_bytes(samples.png(samples.plain()))
    convert = [tmp_path / "venv/bin/tatami", "convert", picture, "--to", "code"]
    assert subprocess.check_output(convert, text=True, env=clean_environment(), cwd=empty).strip() == encode(
        samples.BOARD
    )
    assert [path.name for path in empty.iterdir()] == ["tatami-data"]


@pytest.mark.slow
def test_background_work_runs_in_a_child_that_ends_with_the_server_and_a_restart_keeps_everything(new_laptop):
    laptop, launch = new_laptop, date.fromisoformat(new_laptop["LAUNCH_DATE"])
    with Site(env=laptop) as site:
        busy = tatami("serve", "--port", site.port, env=laptop)
        assert (busy.returncode, f"Port {site.port} is already in use" in busy.stderr) == (1, True)
        wait_for(lambda: count(laptop, "puzzles_poolboard") == 52, "the pools", 200)
        tomorrow = f"puzzles_daily WHERE date = '{launch + timedelta(4)}'"
        wait_for(lambda: count(laptop, tomorrow) == 2, "both of tomorrow's dailies")
        wait_for(lambda: count(laptop, "puzzles_taskrun WHERE name = 'schedule_dailies'"), "the run to end")
        visitor = Visitor(site.url).sign_up("player@example.com")
        visitor.sync(solved_save(TINY))
        visitor.submit("password/reset", email="player@example.com")
        wait_for(lambda: "/accounts/password/reset/key/" in site.output(), "the email on the console")
        made = f"puzzles_board WHERE created < '{datetime.now(UTC):%F %T.%f}'"
        boards = count(laptop, made)
        site.process.send_signal(signal.SIGTERM)
        site.process.wait()
        wait_for(lambda: not site.members(), "every child to end")
        site.start()
        assert len(visitor.sync().json()["saves"]) == 1
        assert count(laptop, made) == boards
        assert count(laptop, "puzzles_board WHERE id NOT IN (SELECT board_id FROM puzzles_daily)") == 2900


@pytest.mark.slow
def test_the_stored_boards_can_be_exported_and_proven(new_laptop):
    lines = tatami("export_boards", "catalog", env=new_laptop).stdout.splitlines()
    assert [json.loads(line)["number"] for line in lines] == list(range(1, 801))
    assert tatami("verify_boards", env=new_laptop).stdout == "2,900 of 2,900 boards proven.\n"


def test_a_first_visit_to_the_daily_takes_55_kb_or_60_with_words_and_all_that_the_worker_fetches(laptop, player_at):
    is_kept = """async () => {
        const {link} = JSON.parse(document.getElementById("page-data").text);
        return Boolean(await caches.match(link, {ignoreVary: true}));
    }"""
    with Site(env=laptop) as site:
        for language, home in {"en": "/", "ja": "/ja/", "es": "/es/", "de": "/de/"}.items():
            with counting(site) as (relay, sent):
                page = player_at(relay, service_workers="allow", locale=language).open(home).page
                wait_for(partial(page.evaluate, is_kept), "the worker")
                page.wait_for_load_state("networkidle")
                assert 40 < sum(sent) / 1024 < (55 if language == "en" else 60), language
