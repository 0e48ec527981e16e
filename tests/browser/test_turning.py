"""A wide Shikaku stands upright on a tall screen, and all that is said of it follows what the player sees."""

import re

import pytest
from playwright.sync_api import expect

from puzzles.engine.board import Board, Clue, Patch, Shape
from puzzles.engine.code import encode
from tests.browser.player import PHONE

pytestmark = pytest.mark.slow

TALL, ON_ITS_SIDE = {"width": 390, "height": 844}, {"width": 844, "height": 390}
# 8 . . . . . . .
# . . . . . . . 8
# . . 8 . . . . .
# . . . . . . 8 .
CLUES = (Clue(0, 0, area=8), Clue(1, 7, area=8), Clue(2, 2, area=8), Clue(3, 6, area=8))
STRIPES = f"/b/{encode(Board(8, 4, CLUES))}/"


@pytest.fixture
def phone(new_player):
    return new_player(PHONE | {"viewport": TALL}, reduced_motion="reduce")


def is_upright(player):
    box = player.page.get_by_role("grid").bounding_box()
    return box["height"] > box["width"]


def press(player, *keys):
    for key in keys:
        player.page.keyboard.press(key)


def test_the_librarys_widest_board_has_bigger_cells_upright(phone, entries):
    phone.open("/shikaku/2000/")
    assert is_upright(phone)
    assert phone.cell(0, 0).bounding_box()["width"] > 23
    assert phone.page.evaluate("document.documentElement.scrollHeight") <= TALL["height"]


def test_a_wide_screen_leaves_it_as_it_is(player):
    assert not is_upright(player.open(STRIPES))


def test_patches_is_never_turned(phone):
    board = Board(8, 4, tuple(clue._replace(shape=Shape.WIDE) for clue in CLUES))
    assert not is_upright(phone.open(f"/b/{encode(board)}/"))


@pytest.mark.parametrize("how", ["swipe", "tap_corners"])
def test_a_turned_board_is_won_by_touch(phone, how):
    assert is_upright(phone.open(STRIPES))
    phone.win(how)


def test_a_patch_lies_over_its_cells(phone):
    phone.open(STRIPES).swipe(Patch(1, 0, 1, 8))
    phone.expect_patches({(1, 0, 1, 8)})
    box = phone.page.locator("#stage .patch").bounding_box()
    for x, y in (phone.centre((1, 0)), phone.centre((1, 7))):
        assert box["x"] < x < box["x"] + box["width"]
        assert box["y"] < y < box["y"] + box["height"]


def test_keys_go_the_way_that_they_point(phone):
    phone.open(STRIPES).cell(0, 0).focus()
    for key, cell in [("ArrowDown", (0, 1)), ("ArrowRight", (1, 1)), ("End", (3, 1)), ("PageDown", (3, 7))]:
        press(phone, key)
        expect(phone.cell(*cell)).to_be_focused()
    for cell in [(0, 0), (2, 2), (3, 6), (1, 7)]:
        press(phone, "n")
        expect(phone.cell(*cell)).to_be_focused()


def test_labels_and_messages_speak_of_what_is_seen(phone):
    phone.open(STRIPES).cell(0, 0).focus()
    expect(phone.page.get_by_role("row")).to_have_count(8)
    press(phone, "Enter", "PageDown")
    expect(phone.status).to_contain_text("1 wide by 8 tall, 8 cells")
    press(phone, "Enter")
    expect(phone.status).to_contain_text("Placed 1 wide by 8 tall")
    expect(phone.cell(0, 7)).to_have_attribute(
        "aria-label", re.compile("^Row 8, column 1, in a patch 1 wide by 8 tall")
    )


def test_check_places_a_wrong_patch_as_it_is_seen(phone):
    phone.open(STRIPES).swipe(Patch(0, 4, 2, 3))
    phone.button("Check").tap()
    expect(phone.status).to_contain_text("2 wide by 3 tall from row 5, column 1")


def test_turning_the_phone_keeps_the_patches_and_the_focus_and_rewords_a_hint(phone):
    phone.open(STRIPES).swipe(Patch(0, 0, 1, 8))
    phone.button("Hint").tap()
    expect(phone.status).to_contain_text("The clue is at row 8, column 2.")
    phone.button("Hint").tap()
    expect(phone.status).to_contain_text("It is 1 wide by 8 tall.")
    phone.cell(2, 5).focus()
    phone.page.set_viewport_size(ON_ITS_SIDE)
    expect(phone.status).to_contain_text("It is 8 wide by 1 tall.")
    assert not is_upright(phone)
    expect(phone.cell(2, 5)).to_be_focused()
    phone.expect_patches({(0, 0, 1, 8)})
