"""Guests of release 0.1, whose site is then upgraded."""

import pytest
from playwright.sync_api import expect

from tests.players.pages import erase_storage, expect_streak
from tests.servers import Site, succeed
from tests.services import released
from tests.services.test_upgrade import upgrade
from tests.services.visitor import Visitor

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("database", ["SQLite", "PostgreSQL"])
def test_a_guest_keeps_their_saves_runs_and_seat_and_an_account_its_id(
    request, database, young_site, tmp_path, player_at
):
    settings = young_site | {"DATA_DIR": str(tmp_path)}
    if database == "PostgreSQL":
        settings["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
    with released.checkout(released.SECOND) as old, Site(env=settings | released.environment(old), cwd=old) as site:
        account, racer = Visitor(site.url).sign_up("player@example.com"), Visitor(site.url)
        run = racer.post("clock/runs/", {"pace": "relaxed"}).json()["id"]
        code = racer.post("races/", {"nickname": "Otter", "boards": 1, "difficulty": "easy"}).json()["code"]
        solver, starter = player_at(site.url), player_at(site.url)
        solver.open("/").win()
        starter.drag(unfinished := starter.open("/").solution()[0])
        starter.reload().expect_patches({unfinished})
        for guest in (solver, starter):
            guest.page.goto("about:blank")
        site.stop()
        assert "Applying play.0011_players" in succeed("prepare", env=settings).stderr
        upgrade(site)

        assert account.get("me/").json()["player"] == {"id": account.account, "kind": "account"}
        assert racer.get(f"clock/runs/{run}/").status_code == 200
        del racer.session.cookies["sessionid"]
        assert racer.get(f"races/{code}/seat/").json()["seat"]["is_opener"]
        assert Visitor(site.url).sign_up("new@example.com").get(f"clock/runs/{run}/").status_code == 404
        for guest in (solver, starter):
            guest.page.goto("/you/")
            expect(guest.page.locator("#sync")).to_have_text("Saved")
            guest.synced()
            erase_storage(guest)
        solver.page.goto("/boards/")
        expect_streak(solver, 1)
        starter.open("/?past-the-cache").expect_patches({unfinished})
