"""A tab that still runs the first release's scripts, against today's server and beside today's pages."""

import subprocess

import pytest
from playwright.sync_api import expect

from tests.benchmarks import released
from tests.browser.player import Player
from tests.servers import Site, tatami
from tests.services.visitor import Visitor
from tests.tools import ROOT

STREAK_AND_BOARDS = """async () => {
    const root = document.querySelector("script[type=module]").src.split("/pages/")[0];
    const {dailyRecord, allResults} = await import(`${root}/store/progress.js`);
    const solved = [...(await allResults()).values()].filter(result => result.solve).length;
    return {streak: (await dailyRecord()).streak.current, solved};
}"""


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_a_tab_left_open_over_the_upgrade_goes_on_and_the_old_backup_restores(request, database, tmp_path, player_at):
    settings, backup = {"DATA_DIR": str(tmp_path), "POOL_SIZE": "1"}, tmp_path / "backup"
    if database == "postgresql":
        settings["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
    with released.checkout() as old, Site(env=settings | released.environment(old), cwd=old) as site:
        tab = player_at(site.url)
        tab.sign_up("player@example.com")
        tab.win()
        first, second, *_ = tab.open("/catalog/1/").solution()
        tab.drag(first)
        tab.synced()
        command, _ = released.tatami(old, "backup", backup)
        subprocess.run(command, env=site.env, check=True)
        site.stop()
        site.env["PYTHONPATH"] = site.cwd = str(ROOT)
        site.start()

        newer = Player(tab.page.context.new_page()).open("/catalog/1/?past-the-cache")
        assert [player.page.locator("[data-part=stage]").count() for player in (tab, newer)] == [0, 1]
        expect(newer.page.locator("#streak")).to_have_text("1-day streak")
        newer.drag(second)
        tab.expect_patches({first, second})
        newer.page.close()
        tab.win()
        tab.synced()
        expect(tab.page.locator("#notices")).to_be_empty()

        elsewhere = player_at(site.url)
        elsewhere.sign_in("player@example.com")
        for page in (tab.page, elsewhere.page):
            page.goto("/catalog/")
            expect(page.locator("#summary")).to_have_text("1 of 800 solved")
            page.goto("about:blank")

        def solves():
            visitor = Visitor(site.url).sign_in("player@example.com")
            return len(visitor.session.get(f"{site.url}/accounts/data/").json()["solves"])

        site.stop()
        restore = tatami("restore", backup, "--replace", env=settings)
        assert restore.returncode == 0, restore.stderr
        site.start()
        assert solves() == 1
        tab.open("/").synced()
        assert solves() == 2


def test_a_tab_left_open_counts_no_shikaku_daily_and_what_it_drops_comes_back(tmp_path, player_at):
    settings = {"DATA_DIR": str(tmp_path), "POOL_SIZE": "1"}
    with released.checkout() as old, Site(env=settings | released.environment(old), cwd=old) as site:
        tab = player_at(site.url)
        tab.sign_up("player@example.com")
        site.stop()
        site.env["PYTHONPATH"] = site.cwd = str(ROOT)
        site.start()

        elsewhere = player_at(site.url)
        elsewhere.sign_in("player@example.com")
        elsewhere.open("/daily/shikaku/").win()
        elsewhere.synced()
        tab.synced()
        assert tab.page.evaluate(STREAK_AND_BOARDS) == {"streak": 0, "solved": 1}
        tab.win()
        tab.synced()
        expect(tab.page.locator("#streak")).to_have_text("1-day streak")
        expect(tab.page.locator("#notices")).to_be_empty()

        for page in (tab.page, elsewhere.page):
            page.goto("/you/")
            expect(page.locator("#current")).to_have_text("1")
            expect(page.locator("#shikaku-current")).to_have_text("1")
