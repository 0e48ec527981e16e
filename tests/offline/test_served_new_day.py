"""A front page that the device kept yesterday."""

import shutil
import signal
from datetime import UTC, datetime, timedelta

import pytest
import requests
from playwright.sync_api import expect

from tests import tools
from tests.browser.player import Player
from tests.offline.test_served_offline import wait_until_kept
from tests.servers import Site, wait_for

AS_YESTERDAYS = """async path => {
    const [store, page] = [await caches.open((await caches.keys())[0]), await fetch(path)];
    const headers = new Headers(page.headers);
    headers.set("Date", new Date(Date.now() - 86400000).toUTCString());
    await store.put("/", new Response(await page.text(), {headers}));
}"""


def keep_yesterdays(player):
    player.page.evaluate(AS_YESTERDAYS, f"/daily/{datetime.now(UTC).date() - timedelta(1)}/")


def yesterdays_visitor(site, player_at):
    """Return the player, and the number of today's daily."""
    player = player_at(site.url, service_workers="allow", timezone_id="UTC")
    wait_until_kept(player.open("/", start=False), "/")
    wait_for(lambda: player.page.evaluate("Boolean(navigator.serviceWorker.controller)"), "the worker to take over")
    keep_yesterdays(player)
    player.page.context.service_workers[0].evaluate("self.setTimeout = () => 0")  # It never gives up on the server.
    return player, requests.get(f"{site.url}/api/v1/daily/today/", timeout=30).json()["number"]


def card_of(player):
    return player.page.locator(".cover-start .cover-card")


def test_a_new_day_shows_its_cover_before_the_server_answers_and_then_plays_its_own_board(laptop, player_at):
    with Site(env=laptop) as site:
        player, number = yesterdays_visitor(site, player_at)
        page, card, other_tab = player.page, card_of(player), Player(player.page.context.new_page())
        site.signal(signal.SIGSTOP)
        try:
            for tab in (player, other_tab):
                tab.page.goto("/", wait_until="commit")
                expect(card_of(tab).locator(".cover-title")).to_have_text(f"{datetime.now(UTC):%A}")
                expect(card_of(tab)).not_to_contain_text("No.")
                expect(tab.button("Start")).to_be_disabled()
        finally:
            site.signal(signal.SIGCONT)
        for tab in (player, other_tab):
            expect(card_of(tab)).to_contain_text(f"Daily No. {number}")
        other_tab.page.close()
        assert page.title().startswith((f"Daily No. {number}", card.locator(".cover-title").inner_text()))
        player.ready().win()
        expect(player.win_sheet).to_contain_text("1 day streak")
        keep_yesterdays(player)
    page.goto("/")
    expect(card).to_contain_text(f"Daily No. {number - 1}")


@pytest.mark.slow
def test_a_release_in_the_night_opens_on_the_new_day_with_the_new_code(laptop, player_at, tmp_path):
    frontend = shutil.copytree(tools.ROOT / "frontend", tmp_path / "release/frontend")
    with Site(env=laptop | {"PYTHONPATH": str(frontend.parent)}) as site:
        player, number = yesterdays_visitor(site, player_at)
        player.put_away()
        site.stop()
        with (frontend / "built/first.js").open("a") as script:
            script.write("window.isNew = true;")
        site.start()
        player.page.goto("/", wait_until="commit")
        expect(card_of(player)).to_contain_text(f"Daily No. {number}")
        assert player.page.evaluate("window.isNew")
        player.ready().win()
