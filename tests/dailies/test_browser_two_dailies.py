"""A day's two dailies: each has its own streak, and neither overwrites the other."""

import json
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from play.models import StreakCredit
from tests.browser.player import PHONE, Player
from tests.making import daily_solve, titled_daily
from tests.tools import ROOT

pytestmark = pytest.mark.slow


def released_profile(site, *saves):
    """The first release's stored browser, with more saves in the form that it gave to a guest's."""
    profile = json.loads((ROOT / "tests/stored/browser-1.json").read_text().replace("http://site", site.url))
    [records] = [
        store["records"] for store in profile["origins"][0]["indexedDB"][0]["stores"] if store["name"] == "saves"
    ]
    form = records[-1]["value"]
    records += [{"value": form | {"key": ["guest", save["code"], 1, 1], "save": save}} for save in saves]
    return profile


def expect_streaks(player, patches, shikaku):
    for game, days in (("patches", patches), ("shikaku", shikaku)):
        player.page.goto(f"/you/?game={game}")
        expect(player.page.locator("#current")).to_have_text(f"{days}-day streak" if days else "No streak yet")


def switch(player):
    return player.page.get_by_role("navigation", name="Dailies")


def test_a_store_of_the_first_release_keeps_its_streak_and_both_dailies_are_won_on_one_day(site, new_player, user):
    player = new_player(storage_state=released_profile(site, daily_solve(8), daily_solve(9)))
    player.open("/", start=False)
    expect(player.page.locator("#streak")).to_have_text("2-day streak")
    player.ready().win()
    expect(player.win_sheet).to_contain_text("3 days in a row")
    player.win_sheet.get_by_role("link", name="Play today’s Shikaku").click()
    player.page.wait_for_url("**/daily/shikaku/")
    player.ready().win()
    expect(player.win_sheet).to_contain_text("1 day streak")
    expect(player.win_sheet).to_contain_text("New board at midnight")
    expect_streaks(player, 3, 1)

    player.sign_in(user.email)
    player.synced()
    phone = new_player(PHONE)
    phone.sign_in(user.email)
    expect(switch(phone).get_by_role("img", name="Solved")).to_have_count(2)
    expect_streaks(phone, 3, 1)
    phone.page.goto("/archive/shikaku/")
    expect(phone.page.locator("a.day.solved")).to_have_attribute("href", "/daily/shikaku/2026-06-10/")
    phone.page.goto("/archive/")
    expect(phone.page.locator("a.day.solved")).to_have_count(3)


def test_a_shikaku_win_leaves_patches_unplayed_and_the_switch_in_reach(phone):
    page = phone.open("/daily/shikaku/").page
    expect(switch(phone)).to_be_hidden()
    phone.win()
    expect(phone.win_sheet.get_by_role("link", name="Play today’s Patches")).to_have_attribute("href", "/")
    phone.button("Close").tap()
    expect(switch(phone).get_by_role("link")).to_have_count(2)
    switch(phone).get_by_role("link", name="Patches", exact=True).tap()
    expect(phone.button("Start")).to_be_visible()
    expect(switch(phone).get_by_role("link", name="Shikaku Solved")).to_be_visible()
    expect(page.locator("#streak")).to_be_hidden()

    page.goto("/boards/")
    page.get_by_role("link", name="1-day Shikaku streak").tap()
    expect(page.locator("#current")).to_have_text("1-day streak")
    page.get_by_role("radio", name="Patches").check()
    expect(page.locator("#current")).to_have_text("No streak yet")


def test_a_credit_counts_for_its_own_game_alone(player, user):
    StreakCredit.objects.create(player=user.player, date=date(2026, 6, 9), game="shikaku")
    player.sign_in(user.email)
    expect_streaks(player, 0, 1)


def test_a_newcomer_learns_shikaku_on_a_tiny_board(phone):
    page = phone.open("/daily/shikaku/", start=False).page
    phone.button("How to play").tap()
    primer = Player(page)
    primer.cell = lambda row, col: page.locator(f'#primer [data-row="{row}"][data-col="{col}"]')
    for patch, words in {(0, 0, 2, 2): "A 4", (2, 0, 1, 3): "this 3", (0, 2, 2, 1): "The 2"}.items():
        expect(page.locator("#primer-status")).to_contain_text(words)
        primer.swipe(patch)
    phone.button("Start the daily").tap()
    expect(page.get_by_role("gridcell")).to_have_count(81)


def test_sundays_14_by_14_is_won_by_touch_on_a_small_phone_with_no_scrolling(phone):
    page = phone.open("/daily/shikaku/2026-06-07/").page
    expect(page.get_by_role("gridcell")).to_have_count(196)
    expect(page.get_by_role("grid")).to_be_in_viewport(ratio=1)
    assert phone.cell(0, 0).bounding_box()["width"] > 22
    phone.win("swipe")


def test_a_shikaku_tab_left_open_past_midnight_offers_the_new_shikaku(site, player):
    player.open("/daily/shikaku/")
    site.clock.move_to(datetime(2026, 6, 11, 0, 1, tzinfo=UTC))
    player.set_hidden(False)
    offer = player.page.get_by_role("link", name="Play No. 72")
    expect(offer).to_have_attribute("href", "/daily/shikaku/2026-06-11/")


def test_a_half_finished_daily_has_its_title_on_another_device(player, phone, user):
    titled_daily(9, "<b>Diamonds</b>", "shikaku")
    player.sign_in(user.email)
    player.open("/daily/shikaku/2026-06-09/").drag(max(player.solution(), key=lambda patch: patch.area))
    player.synced()
    phone.sign_in(user.email)
    phone.page.goto("/in-progress/")
    card = phone.page.get_by_role("link", name="<b>Diamonds</b> Shikaku daily, 9 June")
    expect(card).to_have_attribute("href", "/daily/shikaku/2026-06-09/")


def test_a_dealt_board_keeps_its_title_over_a_reload(player):
    def add_title(route):
        reply = route.fetch().json()
        route.fulfill(json=reply | {"board": reply["board"] | {"title": "Eights"}})

    player.page.route("**/api/v1/unlimited/", add_title)
    heading = player.open("/unlimited/").page.get_by_role("heading", level=1)
    expect(heading).to_have_text("Eights")
    player.drag(player.solution()[0])
    player.page.unroute_all()
    player.reload()
    expect(heading).to_have_text("Eights")
