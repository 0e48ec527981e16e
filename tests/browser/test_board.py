import re

import pytest
from playwright.sync_api import expect

from puzzles.engine.code import encode
from tests.browser.player import DESKTOP, PHONE
from tests.making import drawn, titled_daily

PATCHES = "/b/" + encode(drawn("W6 . . T\n. . . .\nS . 3 .")) + "/"
SHIKAKU = "/b/a3x2-4d2/"
WIDE = (0, 0, 2, 3)


@pytest.mark.parametrize("how", ["drag", "swipe", "tap_corners", "type_corners"])
@pytest.mark.parametrize("path", ["/", "/catalog/1/"])
def test_a_board_can_be_won(new_player, entries, path, how):
    player = new_player(PHONE if how in ("swipe", "tap_corners") else DESKTOP).open(path)
    player.win(how)
    expect(player.win_sheet.get_by_role("heading")).to_have_css("outline-width", "0px")
    expect(player.win_sheet).to_contain_text("1 day streak" if path == "/" else "par · no hints")


@pytest.mark.parametrize(
    ("patch", "message"),
    [
        ((1, 1, 1, 2), "No clue inside"),
        ((0, 0, 1, 4), "Several clues"),
        ((0, 0, 2, 2), "Wrong shape"),
        ((0, 0, 1, 3), "Wrong area"),
    ],
)
def test_in_patches_a_broken_rule_is_named_and_changes_nothing(player, patch, message):
    player.open(PATCHES).drag(WIDE)
    before = player.page.get_by_role("grid").bounding_box(), player.button("Undo").bounding_box()
    player.drag(patch)
    expect(player.status).to_contain_text(message)
    assert player.patches() == {WIDE}
    assert (player.page.get_by_role("grid").bounding_box(), player.button("Undo").bounding_box()) == before


def test_in_shikaku_it_stays_in_red_unless_the_setting_says_otherwise(player):
    player.open(SHIKAKU).drag((0, 0, 1, 2))
    expect(player.page.locator(".patch.broken")).to_be_visible()
    player.aid("Settings")
    player.page.get_by_label("A patch that breaks a rule").select_option("refuse")
    player.reload().drag((0, 0, 1, 3))
    assert player.patches() == {(0, 0, 1, 2)}


def test_the_preview_counts_cells_turns_red_and_ends_at_the_edge(player):
    selection = player.open(PATCHES).page.locator(".selection")
    player.hold_drag((1, 2), (0, 1))
    expect(selection).to_have_text("4")
    expect(selection).to_have_class(re.compile("broken"))
    player.page.mouse.move(1, 1)
    expect(selection).to_have_text("6")
    expect(selection).not_to_have_class(re.compile("broken"))
    player.page.mouse.up()
    assert player.patches() == {WIDE}


def test_taps_remove_cancel_replace_and_place_a_single_cell(phone):
    phone.open(PATCHES).tap_corners((2, 0, 1, 1))
    phone.tap_corners((1, 1, 1, 1))
    expect(phone.page.locator(".selection")).to_be_hidden()
    phone.tap_corners((1, 3, 1, 1))
    phone.swipe((0, 3, 3, 1))
    phone.tap_corners((2, 1, 1, 3))
    phone.expect_patches({(2, 0, 1, 1), (2, 1, 1, 3)})
    phone.cell(2, 2).tap()
    phone.expect_patches({(2, 0, 1, 1)})


def test_a_second_finger_or_a_cancelled_touch_draws_nothing(phone):
    phone.open(PATCHES)
    phone.touch(("touchStart", [(0, 0)]), ("touchMove", [(1, 2)]), ("touchStart", [(1, 2), (2, 3)]), ("touchEnd", []))
    phone.touch(("touchStart", [(0, 0)]), ("touchMove", [(1, 2)]), ("touchCancel", []))
    phone.swipe((0, 3, 2, 1))
    phone.expect_patches({(0, 3, 2, 1)})


def test_the_keyboard_has_one_tab_stop_labels_escape_and_backspace(player):
    player.open(PATCHES).type_corners(WIDE)
    expect(player.cell(0, 0)).to_have_attribute(
        "aria-label", "Row 1, column 1, Wide clue 6, in a patch 3 wide by 2 tall of Wide clue 6"
    )
    expect(player.page.locator('[role=gridcell][tabindex="0"]')).to_have_count(1)
    for key in ("Enter", "ArrowLeft"):
        player.page.keyboard.press(key)
    expect(player.status).to_contain_text("2 wide by 1 tall, 2 cells")
    for key in ("Escape", "Backspace"):
        player.page.keyboard.press(key)
    assert player.patches() == set()


def test_undo_redo_clear_and_play_again(player):
    player.open(PATCHES).drag(WIDE)
    for name, patches in [("Clear", set()), ("Undo", {WIDE}), ("Undo", set()), ("Redo", {WIDE})]:
        player.aid(name) if name == "Clear" else player.button(name).click()
        player.reload().expect_patches(patches)
    player.win()
    player.play_again()
    player.reload().expect_patches(set())


def test_sharing_gives_no_spoilers_and_works_without_the_clipboard_api(player):
    player.page.add_init_script(
        """Object.defineProperty(navigator, "clipboard", {value: undefined});
        document.addEventListener("copy", () => { window.copied = document.activeElement.value; });"""
    )
    titled_daily(10, "Eights")
    player.open("/").win()
    player.button("Share").click()
    player.button("Copy the challenge").click()
    expect(player.button("Copied")).to_be_visible()
    pattern = (
        r"Tatami Daily No\. 71 · Eights · 7×7 Medium\n\d:\d\d · no hints · 1-day streak\n"
        r"[🟩🟨🟧]{2,10}\nCan you beat that\?\nhttp://\S+/daily/2026-06-10/\?beat=\S+"
    )
    assert re.fullmatch(pattern, player.page.evaluate("window.copied"))


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
@pytest.mark.parametrize("path", ["/", "/unlimited/"])
def test_the_board_and_its_buttons_fit_and_the_win_sheet_leaves_it_in_view(new_player, device, path):
    player = new_player(device, reduced_motion="reduce").open(path)
    size = player.page.evaluate(
        "({width: document.documentElement.scrollWidth, height: document.documentElement.scrollHeight})"
    )
    assert size == device["viewport"]
    player.win()
    player.page.wait_for_function(
        """() => {
            const [board, sheet] = ["[role=grid]", "#win"].map(name => document.querySelector(name).getBoundingClientRect());
            return board.bottom <= sheet.top || board.right <= sheet.left;
        }"""
    )
