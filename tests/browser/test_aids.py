import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

BOARD = "/b/a4x4-gsa4sa4c/"
TINY = "/b/a3x2-wd3/"


def test_a_hint_takes_three_presses_and_its_count_never_falls(player):
    player.open(TINY).drag((0, 0, 1, 2))
    hint, page = player.button("Hint"), player.page
    hint.click()
    expect(player.status).to_contain_text("Only one fit. There is room for just one patch around this 3.")
    expect(player.status.get_by_role("link")).to_have_attribute("href", "/learn/only-fit/")
    expect(hint).to_be_disabled()
    assert (player.patches(), page.locator(".ring").count(), page.locator(".outline").count()) == (set(), 1, 0)
    hint.click()
    expect(page.locator(".outline")).to_be_visible()
    hint.click()
    player.expect_patches({(1, 0, 1, 3)})
    player.button("Undo").click()
    player.button("Undo").click()
    player.reload().expect_patches({(0, 0, 1, 2)})
    player.win()
    expect(player.win_sheet).to_contain_text("3 hints")


def test_a_hint_with_several_steps_can_be_paged(player):
    player.open(BOARD).button("Hint").click()
    expect(player.status).to_contain_text("can reach the corner")
    expect(player.cell(0, 3)).to_have_attribute("aria-label", re.compile("shown by the hint"))
    player.button("Next step").click()
    expect(player.status).to_contain_text("That leaves just one patch")


def test_with_no_network_hints_say_so_and_play_goes_on(player):
    player.open(TINY).page.context.set_offline(True)
    player.button("Hint").click()
    expect(player.status).to_contain_text("are not kept offline")
    player.win()
    expect(player.win_sheet).to_contain_text("no hints")


def test_check_marks_what_is_wrong_and_then_removes_it(player):
    player.open(TINY).drag((1, 0, 1, 3))
    player.button("Check").click()
    expect(player.status).to_contain_text("All right so far")
    player.drag((0, 0, 1, 2))
    player.button("Check").click()
    expect(player.status).to_contain_text("1 patch is wrong")
    expect(player.page.locator(".wrong")).to_have_count(1)
    player.button("Check").click()
    player.expect_patches({(1, 0, 1, 3)})


def test_check_shows_that_it_is_waiting_and_asks_once(phone):
    held = []
    phone.open(TINY).swipe((0, 0, 1, 2))
    phone.page.route("**/check/", lambda route: held.append(route))
    with phone.page.expect_request("**/check/"):
        phone.button("Check").tap()
    phone.button("Check").tap(force=True)
    expect(phone.status).to_have_text("Checking…")
    expect(phone.button("Check")).to_have_attribute("aria-busy", "true")
    assert len(held) == 1
    held[0].continue_()
    expect(phone.status).to_contain_text("1 patch is wrong")
    expect(phone.button("Check")).not_to_have_attribute("aria-busy", "true")


def test_a_double_tap_on_check_removes_nothing_however_quick_the_answer(phone):
    phone.open(TINY).swipe((0, 0, 1, 2))
    phone.button("Check").evaluate(
        """check => new MutationObserver((_, watcher) => {
            if (!document.querySelector(".wrong")) return;
            watcher.disconnect();
            setTimeout(() => { check.click(); window.tappedAgain = true; }, 300);
        }).observe(document.body, {childList: true, subtree: true})"""
    )
    phone.button("Check").tap()
    phone.page.wait_for_function("() => window.tappedAgain")
    assert phone.patches() == {(0, 0, 1, 2)}
    phone.button("Check").tap()
    phone.expect_patches(set())


def test_show_solution_asks_first_and_spoils_the_streak_day(player):
    player.open("/").aid("Show solution")
    player.button("Keep playing").click()
    assert player.patches() == set()
    player.aid("Show solution")
    player.button("Show it").click()
    player.expect_patches(player.solution())
    expect(player.win_sheet).to_be_hidden()
    player.button("Play again").click()
    player.win()
    expect(player.win_sheet).to_contain_text("does not extend your streak")


def test_marks_grow_are_saved_and_undone_and_become_a_patch(player):
    marks = player.page.locator(".mark")
    player.open(TINY).button("Mark").click()
    player.type_corners((0, 0, 1, 3))
    expect(marks).to_have_count(2)
    player.cell(0, 2).click(button="right")
    expect(marks).to_have_count(1)
    player.button("Undo").click()
    player.reload().button("Mark").click()
    expect(marks).to_have_count(2)
    for cell in [(1, 2), (1, 1)]:
        player.cell(*cell).click()
    expect(player.cell(1, 1)).to_have_attribute("aria-label", re.compile("marked for clue 3"))
    for cell in [(1, 1), (1, 0)]:
        player.cell(*cell).click()
    player.expect_patches({(1, 0, 1, 3)})


def test_a_long_press_unmarks_one_cell(phone):
    phone.open(TINY).button("Mark").click()
    phone.swipe((0, 0, 1, 3))
    expect(phone.page.locator(".mark")).to_have_count(2)
    phone.touch(("touchStart", [(0, 1)]))
    expect(phone.page.locator(".mark")).to_have_count(1)


def test_shading_counts_candidates_after_each_move(player):
    player.open(TINY).aid("Settings")
    player.page.locator("[name=shading]").select_option("on")
    player.page.keyboard.press("Escape")
    expect(player.cell(0, 1)).to_have_attribute("aria-label", "Row 1, column 2, 2 patches could cover it")
    player.drag((0, 0, 1, 2))
    expect(player.cell(0, 2)).to_have_attribute("aria-label", "Row 1, column 3, 0 patches could cover it")


def test_a_dailys_reasoning_is_shown_on_its_own_page(player):
    player.open("/daily/shikaku/").win()
    player.see_steps()
    expect(player.button("Next step")).to_be_visible()
    expect(player.page.locator(".tabs [aria-current]:visible")).to_have_text("Today")


def test_after_a_win_the_reasoning_can_be_stepped_through(player):
    player.open(BOARD).win()
    player.see_steps()
    player.expect_patches(set())
    player.button("Next step").click()
    expect(player.page.locator(".patch")).to_have_count(1)


def test_a_lesson_is_played_board_by_board(phone):
    phone.open("/learn/shared-cells/").button("Hint").tap()
    expect(phone.status).to_contain_text("Shared cells.")
    phone.fill("swipe")
    phone.button("Next board").tap()
    phone.fill("swipe")
    expect(phone.page.get_by_role("link", name="Next lesson")).to_have_attribute("href", "/learn/area-count/")
