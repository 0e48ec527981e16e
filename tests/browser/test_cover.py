"""A fair clock: Start, Pause and idling."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.groups.pages import sign_in_to, upload

BOARD = "/b/a4x4-gsa4sa4c/"
PRIMER = [(0, 0, 2, 2), (2, 0, 1, 3), (0, 3, 3, 1), (0, 2, 2, 1)]


def expect_covered(player):
    expect(player.page.get_by_role("gridcell")).to_have_count(0)
    expect(player.page.locator("#stage .clue:visible, #stage .patch:visible")).to_have_count(0)
    assert "column" not in player.page.locator("body").aria_snapshot()


def seconds_on(player):
    minutes, seconds = player.page.locator("#timer").text_content().split(":")
    return 60 * int(minutes) + int(seconds)


def test_a_daily_shows_no_clue_and_counts_no_time_until_start(phone):
    page = phone.page
    page.clock.install()
    phone.open("/", start=False)
    expect_covered(phone)
    expect(page.locator(".cover-start")).to_contain_text("Wednesday")
    page.clock.fast_forward("03:00")
    phone.reload(start=False).button("Start").tap()
    expect(page.get_by_role("grid")).to_be_visible()
    assert seconds_on(phone) < 60

    page.clock.fast_forward("01:00")
    phone.reload(start=False)
    expect(page.get_by_role("grid")).to_be_visible()
    assert 60 <= seconds_on(phone) < 120


def test_the_cover_links_to_the_days_of_its_week_that_are_out(player):
    links = player.open("/", start=False).page.get_by_role("group", name="This week").get_by_role("link")
    expect(links).to_have_text(["M", "T"])
    expect(links.first).to_have_attribute("href", "/daily/2026-06-08/")


def test_start_pause_and_resume_work_by_keyboard(player):
    page = player.open("/", start=False).page
    player.button("Start").press("Enter")
    expect(page.locator("[role=gridcell]:focus")).to_have_count(1)
    player.button("Pause").press("Enter")
    expect_covered(player)
    expect(player.button("Resume")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("[role=gridcell]:focus")).to_have_count(1)


def test_a_newcomer_learns_the_clues_on_a_tiny_board_with_the_daily_still_covered(phone):
    page = phone.open("/", start=False).page
    phone.button("How to play").tap()
    primer = Player(page)
    primer.cell = lambda row, col: page.locator(f'#primer [data-row="{row}"][data-col="{col}"]')
    for patch, shape in zip(PRIMER, ["Square", "Wide", "Tall", "Freeform"], strict=True):
        expect(page.locator("#primer-status")).to_contain_text(shape)
        primer.swipe(patch)
    expect(page.locator("#stage .clue:visible")).to_have_count(0)
    assert seconds_on(phone) == 0
    phone.button("Start the daily").tap()
    expect(page.get_by_role("gridcell")).to_have_count(49)
    phone.expect_patches(set())


def test_the_tiny_board_can_be_skipped_and_opened_again_with_no_network(player):
    player.open("/", start=False)
    player.page.context.set_offline(True)
    for _ in range(2):
        player.button("How to play").press("Enter")
        expect(player.page.get_by_role("gridcell")).to_have_count(12)
        player.button("Skip").press("Enter")
        expect_covered(player)


def test_a_pause_hides_the_board_stops_the_time_and_outlives_a_reload(phone):
    page = phone.page
    page.clock.install()
    first = phone.open(BOARD, start=False).solution()[0]
    phone.swipe(first)
    phone.button("Pause").tap()
    expect_covered(phone)
    expect(phone.button("Hint")).to_be_hidden()
    page.keyboard.press("Control+z")
    page.clock.fast_forward("03:00")
    page.reload()
    phone.button("Back to the board").tap()
    phone.expect_patches({first})
    assert seconds_on(phone) < 60


@pytest.mark.parametrize("wait", ["05:01", "45:00"])
def test_five_idle_minutes_pause_the_board_and_no_more_are_counted(player, wait):
    page = player.page
    page.clock.install()
    player.open(BOARD)
    page.clock.fast_forward("04:00")
    player.cell(0, 0).hover()
    page.clock.fast_forward("04:00")
    player.cell(1, 1).hover()
    expect(player.button("Pause")).to_be_visible()
    page.clock.fast_forward(wait)
    expect(page.get_by_text("Nothing was touched for five minutes.")).to_be_visible()
    expect_covered(player)
    page.reload()
    player.button("Resume").click()
    assert 13 * 60 <= seconds_on(player) < 14 * 60


def test_a_daily_solved_in_another_tab_loses_its_cover(player):
    waiting = Player(player.page.context.new_page()).open("/", start=False)
    player.open("/").win()
    expect(waiting.button("Results")).to_be_visible()
    expect(waiting.button("Pause")).to_be_hidden()


def test_each_board_keeps_its_own_pause(player):
    for path in (BOARD, "/b/a3x2-wd3/"):
        player.open(path).button("Pause").click()
    player.page.goto(BOARD)
    expect(player.button("Resume")).to_be_visible()
    expect_covered(player)


def test_the_second_half_of_a_double_tap_does_not_fall_on_the_board(phone):
    page = phone.open("/").page
    placed = phone.solution()[:-1]
    for patch in placed:
        (phone.tap_twice if patch.area == 1 else phone.drag)(patch)
    phone.button("Pause").tap()
    box = phone.button("Back to the board").bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.clock.install()
    page.clock.pause_at(
        page.evaluate("Date.now() / 1000 + 1")
    )  # However slow the machine, no time passes between them.
    for _ in range(2):
        page.touchscreen.tap(*spot)
    page.clock.run_for(1000)
    assert phone.patches() == set(placed)
    page.touchscreen.tap(*spot)
    assert len(phone.patches()) == len(placed) - 1


def test_a_player_who_has_won_on_another_device_is_not_greeted_as_new(phone, user):
    upload(user, 9, 41)
    sign_in_to(phone, user, "/")
    expect(phone.page.get_by_role("link", name="Earlier dailies")).to_be_visible()
    expect(phone.page.get_by_text("New here?")).to_be_hidden()
    expect(phone.ready().page.locator("#status")).to_contain_text("Drag around a clue")
    phone.open("/daily/shikaku/", start=False)
    expect(phone.page.get_by_text("New to Shikaku?")).to_be_visible()
