"""What each release stored still opens. The files in tests/stored/ never change: a new format adds its own."""

import json
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from play.saves.outlines import outline_of
from play.saves.packing import unpack
from tests import tools
from tests.making import TINY
from tests.servers import Site, succeed

pytestmark = pytest.mark.slow

STORED = tools.ROOT / "tests/stored"
READ_ALL = """
import json
from datetime import date
from django.core.serializers.json import DjangoJSONEncoder
from accounts.models import User
from play.groups import tables
from play.personal_data.download import _pieces
from play.races import standings
from play.races.models import Race
from django.utils import timezone
user = User.objects.get(email="player@example.com")
[group] = tables.of_player(user.player, "patches", date(2026, 6, 10))
race = standings.at_the_end(Race.objects.get(), timezone.now())
print(json.dumps([json.loads("".join(_pieces(user.player))), group["day"], race["players"]], cls=DjangoJSONEncoder))
"""


def folder_with(database, folder):
    with closing(sqlite3.connect(folder / "tatami.sqlite3")) as file:
        file.executescript((STORED / database).read_text())
    return {"DATA_DIR": str(folder), "POOL_SIZE": "1"}


def profile(name, site):
    return json.loads((STORED / name).read_text().replace("http://site", site.url))


def importing(player, name):
    player.page.goto("/stats/#file")
    player.page.get_by_label("Import").set_input_files(STORED / name)
    expect(player.page.locator("#transfer")).to_contain_text("Merged")
    return player


def cut_to(found, stored):
    """What was found, without the keys that later releases have added."""
    if isinstance(stored, dict):
        return {key: cut_to(found[key], value) for key, value in stored.items()}
    return [cut_to(*pair) for pair in zip(found, stored, strict=True)] if isinstance(stored, list) else found


def test_the_first_releases_database_browser_and_file(tmp_path, player_at):
    with Site(env=folder_with("database-1.sql", tmp_path)) as site:
        signed_in = player_at(site.url)
        signed_in.sign_in("player@example.com")
        signed_in.open("/daily/2026-04-01/").expect_patches(signed_in.solution())

        guest = player_at(site.url, storage_state=profile("browser-1.json", site))
        importer = importing(player_at(site.url), "progress-1.json")
        expect(importer.page.locator("#solved")).to_have_text("1")
        for player in (signed_in, guest, importer):
            player.open(f"/b/{TINY}/").expect_patches({(1, 0, 1, 3)})
            expect(player.page.locator(".mark")).to_have_count(1)


def test_the_second_releases_database_with_its_group_race_and_own_boards(tmp_path):
    """No server runs, since its clean-up would one day delete the race for its age."""
    settings, stored = folder_with("database-2.sql", tmp_path), json.loads((STORED / "account-2.json").read_text())
    succeed("migrate", env=settings)
    account, day, race = json.loads(succeed("shell", "-v", "0", "-c", READ_ALL, env=settings).stdout)
    assert cut_to(account, stored) == stored
    assert all(
        stored[name] for name in ("saves", "solves", "groups", "races", "own_boards", "offers", "streak_credits")
    )
    assert [(row["nickname"], row["rank"], row["hints"]) for row in day] == [("Heron", 1, 0), ("Otter", 2, 1)]
    assert [(row["nickname"], row["solved"]) for row in race] == [("Otter", 2), ("Finch", 1)]


@pytest.mark.parametrize("database", ["database-1.sql", "database-2.sql", "database-3.sql"])
def test_every_stored_save_has_its_outline_and_counts_towards_its_quota(database, tmp_path):
    settings = folder_with(database, tmp_path)
    succeed("migrate", env=settings)
    with closing(sqlite3.connect(tmp_path / "tatami.sqlite3")) as file:
        saves = file.execute("SELECT data, started, opened, first_move_at, revealed_at FROM play_save").fetchall()
        used = file.execute("SELECT player_id, sum(size), count(*) FROM play_save GROUP BY 1").fetchall()
        counted = file.execute(
            "SELECT player_id, bytes, rounds FROM play_changecounter WHERE rounds ORDER BY 1"
        ).fetchall()
    assert saves
    assert [tuple(row[1:]) for row in saves] == [outline_of(unpack(json.loads(row[0]))) for row in saves]
    assert counted == used


def test_the_second_releases_browser_and_files(tmp_path, player_at):
    with Site(env=folder_with("database-2.sql", tmp_path)) as site:
        guest = player_at(site.url, storage_state=profile("browser-2.json", site))
        importers = [importing(player_at(site.url), name) for name in ("progress-2.json", "account-2.json")]
        for player in (guest, *importers):
            player.page.goto("/stats/?game=shikaku")
            expect(player.page.locator("#best")).to_have_text("Best 1")
            player.page.goto("/my-boards/")
            expect(player.page.locator("#boards strong")).to_have_text("“Unfinished”")
            player.open("/b/a3x2-4d2/").expect_patches({(0, 0, 2, 2)})
        guest.win()
        expect(guest.win_sheet).to_contain_text("Heron")
        guest.open(f"/b/{TINY}/").expect_patches({(1, 0, 1, 3), (0, 0, 1, 2)})
        expect(guest.page.locator("[data-tentative]")).to_have_count(2)


def test_the_third_releases_database_with_its_class_guest_and_master(tmp_path):
    settings, stored = folder_with("database-3.sql", tmp_path), json.loads((STORED / "account-3.json").read_text())
    succeed("migrate", env=settings)
    account, _, _ = json.loads(succeed("shell", "-v", "0", "-c", READ_ALL, env=settings).stdout)
    assert cut_to(account, stored) == stored
    assert all(stored[name] for name in ("practice_levels", "brought_streaks", "runs"))
    with closing(sqlite3.connect(tmp_path / "tatami.sqlite3")) as file:
        solvers = file.execute(
            "SELECT DISTINCT kind FROM accounts_player p JOIN play_solve ON player_id = p.id"
        ).fetchall()
        assert (sorted(solvers), file.execute("SELECT count(*) FROM play_card").fetchone()) == (
            [("account",), ("guest",), ("pupil",)],
            (3,),
        )


def test_the_third_releases_browser_and_file(tmp_path, player_at):
    with Site(env=folder_with("database-3.sql", tmp_path)) as site:
        guest = player_at(site.url, storage_state=profile("browser-3.json", site))
        for player in (guest, importing(player_at(site.url), "progress-3.json")):
            player.open("/masters/1/").expect_patches(player.solution())
            player.open("/masters/2/").expect_patches(player.solution()[:1])
        guest.page.goto("/you/")
        expect(guest.page.locator("[name=rating]")).to_have_value("hidden")
