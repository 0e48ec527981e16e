"""Strokes from a clue, and rectangles that are too small."""

import re

import pytest
from playwright.sync_api import expect

from puzzles.engine.code import encode
from tests.browser.player import DESKTOP, PHONE
from tests.making import drawn

pytestmark = pytest.mark.slow

ROW = "/b/" + encode(drawn(". W4 . . T\n. . . . .\n. 8 . . .")) + "/"
SIX = "/b/" + encode(drawn("W6 . . T\n. . . .\nS . 3 .")) + "/"
SHIKAKU = "/b/" + encode(drawn(". 4 . .\n. . 4 .")) + "/"
SHOWN = "box => ['r', 'c', 'h', 'w'].map(name => +box.style.getPropertyValue(`--${name}`))"


class Hand:
    """Draws through cells by one input, and says what the preview showed just before the release."""

    def __init__(self, player, how):
        self.player, self.page, self.how = player, player.page, how
        self.marked = self.page.locator(".mark")

    def stroke(self, *cells):
        return getattr(self, f"_by_{self.how}")(*cells)

    def _preview(self):
        return tuple(self.page.locator(".selection:not(.refused)").evaluate(SHOWN))

    def _by_mouse(self, first, *rest):
        self.page.mouse.move(*self.player.centre(first))
        self.page.mouse.down()
        for cell in rest:
            self.page.mouse.move(*self.player.centre(cell), steps=3)
        shown = self._preview()
        self.page.mouse.up()
        return shown

    def _by_touch(self, *cells):
        session = self.page.context.new_cdp_session(self.page)
        for index, cell in enumerate(cells):
            point = dict(zip("xy", self.player.centre(cell), strict=True))
            kind = "touchMove" if index else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
            self.page.evaluate("new Promise(requestAnimationFrame)")
        shown = self._preview()
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return shown

    def _by_taps(self, *cells):
        for cell in cells:
            self.player.cell(*cell).tap()

    def _by_keys(self, at, *rest):
        self.player.cell(*at).press("Enter")
        for cell in rest:
            down, right = cell[0] - at[0], cell[1] - at[1]
            for arrow in ["Down"] * down + ["Up"] * -down + ["Right"] * right + ["Left"] * -right:
                self.page.keyboard.press(f"Arrow{arrow}")
            at = cell
        shown = self._preview()
        self.page.keyboard.press("Enter")
        return shown


@pytest.fixture
def hand(new_player, how):
    return Hand(new_player(PHONE if how in ("touch", "taps") else DESKTOP), how)


@pytest.mark.parametrize("how", ["mouse", "touch", "keys"])
def test_a_stroke_from_a_clue_keeps_its_far_side_and_shrinks_as_it_backs_up(hand):
    player = hand.player.open(ROW)
    assert hand.stroke((0, 1), (0, 0), (0, 4), (0, 3)) == (0, 0, 1, 4)
    player.expect_patches({(0, 0, 1, 4)})
    player.open(SHIKAKU)
    assert hand.stroke((1, 2), (1, 3), (0, 0), (1, 0)) == (1, 0, 1, 4)
    player.expect_patches({(1, 0, 1, 4)})


@pytest.mark.parametrize("how", ["mouse", "touch", "taps", "keys"])
def test_a_rectangle_that_is_too_small_stays_as_marks_and_grows_into_the_patch(hand):
    player = hand.player.open(SIX)
    hand.stroke((0, 0), (1, 0))
    more = "Press Enter on it" if hand.how == "keys" else "Drag from it"
    expect(player.status).to_have_text(f"Too small so far. It needs 6 cells and has 2. {more} to add more.")
    expect(player.cell(1, 0)).to_have_attribute("aria-label", re.compile("marked for Wide clue 6"))
    player.expect_patches(set())
    player.reload()
    hand.stroke((1, 0), (1, 1))
    expect(player.status).to_contain_text("It needs 6 cells and has 4.")
    shown = hand.stroke((0, 1), (0, 2))
    player.expect_patches({(0, 0, 2, 3)})
    assert shown == (None if hand.how == "taps" else (0, 0, 2, 3))
    expect(hand.marked).to_have_count(0)
    player.button("Undo").click()
    expect(hand.marked).to_have_count(3)


@pytest.mark.parametrize("how", ["taps", "keys"])
def test_growing_too_far_is_refused_and_picking_a_mark_twice_removes_the_marks(hand):
    player = hand.player.open(SIX)
    hand.stroke((0, 0), (1, 1))
    hand.stroke((1, 1), (1, 3))
    expect(player.status).to_contain_text("Several clues")
    expect(hand.marked).to_have_count(3)
    hand.stroke((1, 1), (1, 1))
    expect(hand.marked).to_have_count(0)


def test_a_finger_may_rest_on_a_mark_before_it_grows_it(phone):
    phone.page.clock.install()
    phone.open(SIX).swipe((0, 0, 2, 1))
    expect(phone.page.locator(".mark")).to_have_count(1)
    phone.touch(("touchStart", [(1, 0)]))
    phone.page.clock.run_for(1000)
    expect(phone.page.locator(".selection")).to_have_text("2")
    expect(phone.page.locator(".mark")).to_have_count(1)


def test_enter_places_what_a_hovering_mouse_shows(player):
    player.open(SIX).cell(0, 0).click()
    player.cell(1, 2).hover()
    player.page.keyboard.press("Enter")
    player.expect_patches({(0, 0, 2, 3)})


def test_enter_held_down_on_a_mark_removes_nothing(player):
    player.open(SIX).type_corners((0, 0, 2, 1))
    for _ in range(2):
        player.page.keyboard.down("Enter")
    expect(player.status).to_contain_text("Now pick a cell to add")
    expect(player.page.locator(".mark")).to_have_count(1)
