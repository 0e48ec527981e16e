"""Big boards on a phone. They stand upright there, so a board's columns run down the screen."""

import pytest
from playwright.sync_api import expect

from puzzles.engine.budget import Budget
from tests.browser.player import PHONE, corners
from tests.making import GIANT

pytestmark = pytest.mark.slow

BIG = "/shikaku/2000/"


@pytest.fixture
def phone(new_player, entries, monkeypatch):
    # A child process gives way to all others, so on a loaded machine a giant's hint would not come in time.
    monkeypatch.setattr("puzzles.isolation.budget_here", lambda: Budget(60))
    return new_player(PHONE | {"viewport": {"width": 390, "height": 844}}, reduced_motion="reduce")


@pytest.fixture
def zoomed(phone):
    phone.open(BIG).button("Zoom").tap()
    return phone


@pytest.fixture
def touch(phone):
    """Send a touch event with a finger on each point, and wait for the page to hear it."""
    session = phone.page.context.new_cdp_session(phone.page)

    def send(kind, *points):
        fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
        wait_frames(phone, 2)

    return send


def wait_frames(player, count):
    player.page.evaluate("async count => { while (count--) await new Promise(requestAnimationFrame); }", count)


def cell_size(player):
    return player.cell(0, 0).bounding_box()["width"]


def viewport(player):
    return player.page.locator("#stage .viewport").bounding_box()


def is_in_view(player, cell):
    (x, y), box = player.centre(cell), viewport(player)
    return 0 < x - box["x"] < box["width"] and 0 < y - box["y"] < box["height"]


def pinch(touch, middle, before, after):
    x, y = middle
    touch("Start", (x - before, y), (x + before, y))
    touch("Move", (x - after, y), (x + after, y))
    touch("End")


def test_a_pinch_zooms_around_the_fingers_and_back(phone, touch):
    whole, middle = cell_size(phone.open(BIG)), phone.centre((8, 12))
    pinch(touch, middle, 30, 60)
    assert cell_size(phone) == pytest.approx(2 * whole, abs=1)
    assert phone.centre((8, 12)) == pytest.approx(middle, abs=4)
    expect(phone.button("Zoom")).to_have_attribute("aria-pressed", "true")
    pinch(touch, middle, 90, 20)
    assert cell_size(phone) == pytest.approx(whole)
    assert phone.patches() == set()
    assert phone.page.evaluate("visualViewport.scale") == 1


@pytest.mark.parametrize("place", ["on the board", "off the board"])
def test_a_second_finger_cancels_the_stroke_and_draws_nothing(phone, touch, place):
    patch = next(patch for patch in phone.open(BIG).solution() if patch.area > 3)
    start, end = map(phone.centre, corners(patch))
    second = phone.centre((10, 15)) if place == "on the board" else (200, viewport(phone)["y"] - 10)
    touch("Start", start)
    touch("Move", end)
    expect(phone.page.locator("#stage .selection")).to_be_visible()
    touch("Start", end, second)
    expect(phone.page.locator("#stage .selection")).to_be_hidden()
    touch("End")
    assert phone.patches() == set()
    phone.swipe(patch)
    phone.expect_patches({patch})


def test_plus_and_minus_zoom_and_the_arrows_keep_the_focus_in_view(phone):
    whole = cell_size(phone.open(BIG))
    phone.cell(0, 0).focus()
    for key in ("+", "+", "End", "PageDown"):
        phone.page.keyboard.press(key)
    assert cell_size(phone) > 1.5 * whole
    assert is_in_view(phone, (14, 19))
    for key in ("-", "-"):
        phone.page.keyboard.press(key)
    assert cell_size(phone) == pytest.approx(whole)


def test_two_fingers_move_a_zoomed_board(zoomed, touch):
    x, y = zoomed.centre((6, 6))
    touch("Start", (x, y), (x, y + 60))
    touch("Move", (x - 80, y - 50), (x - 80, y + 10))
    touch("End")
    assert zoomed.centre((6, 6)) == pytest.approx((x - 80, y - 50), abs=2)
    assert zoomed.patches() == set()


def test_with_pan_on_one_finger_moves_it(zoomed, touch):
    zoomed.button("Pan").tap()
    x, y = zoomed.centre((6, 6))
    touch("Start", (x, y))
    touch("Move", (x - 80, y))
    touch("End")
    assert zoomed.centre((6, 6)) == pytest.approx((x - 80, y), abs=2)
    assert zoomed.patches() == set()


def test_a_first_corner_waits_while_the_board_is_panned(zoomed, touch):
    zoomed.cell(0, 0).tap()
    zoomed.button("Pan").tap()
    touch("Start", (300, 300))
    touch("Move", (60, 300))
    touch("End")
    zoomed.button("Pan").tap()
    zoomed.page.touchscreen.tap(*zoomed.centre((14, 0)))
    zoomed.expect_patches({(0, 0, 15, 1)})


def test_the_overview_shows_the_patches_and_the_part_in_view(zoomed):
    overview = zoomed.page.locator(".overview")
    zoomed.swipe(zoomed.solution()[0])
    expect(overview.locator("[class^=hue]")).to_have_count(1)
    expect(overview.locator(".in-view")).to_have_attribute("x", "0")
    zoomed.cell(14, 19).focus()
    expect(overview.locator(".in-view")).not_to_have_attribute("x", "0")
    box = overview.bounding_box()
    assert box["y"] + box["height"] < zoomed.cell(14, 19).bounding_box()["y"], "It has left the last corner."
    zoomed.button("Zoom").tap()
    expect(overview).to_have_count(0)


def test_a_drag_held_at_the_edge_scrolls_and_keeps_growing(zoomed, touch):
    assert not is_in_view(zoomed, (14, 0))
    (x, y), box = zoomed.centre((0, 0)), viewport(zoomed)
    touch("Start", (x, y))
    touch("Move", (box["x"] + box["width"] - 3, y))
    expect(zoomed.page.locator("#stage .selection")).to_have_text("15")
    touch("End")
    zoomed.expect_patches({(0, 0, 15, 1)})


def test_a_stroke_along_an_edge_does_not_scroll(zoomed, touch):
    before, box = zoomed.centre((0, 0)), viewport(zoomed)
    x = box["x"] + box["width"] - 5
    touch("Start", (x, box["y"] + 60))
    touch("Move", (x, box["y"] + 160))
    wait_frames(zoomed, 10)
    assert zoomed.centre((0, 0)) == before


def test_a_hint_scrolls_into_view(phone):
    phone.open(f"/b/{GIANT}/").button("Zoom").tap()
    phone.cell(30, 44).focus()
    phone.button("Hint").tap()
    expect(phone.page.locator(".ring")).to_be_in_viewport(ratio=0.9)
    assert not is_in_view(phone, (30, 44))


def test_zoom_survives_a_reload_on_that_board_alone(phone, touch):
    pinch(touch, phone.open(BIG).centre((8, 12)), 30, 70)
    size, place = cell_size(phone), phone.centre((8, 12))
    phone.reload()
    assert cell_size(phone) == pytest.approx(size)
    assert phone.centre((8, 12)) == pytest.approx(place, abs=2)
    expect(phone.open("/shikaku/1/").page.locator(".overview")).to_have_count(0)
    phone.open(BIG).button("Zoom").tap()
    expect(phone.reload().button("Zoom")).to_have_attribute("aria-pressed", "false")


def test_a_win_shows_the_whole_board(phone):
    *others, last = phone.open("/shikaku/1/").solution()
    for patch in others:
        phone.swipe(patch)
    phone.cell(last.row + last.height // 2, last.col + last.width // 2).press("+")
    expect(phone.page.locator(".overview")).to_be_visible()
    phone.swipe(last)
    expect(phone.win_sheet).to_be_visible()
    expect(phone.page.locator(".overview")).to_have_count(0)


def test_a_45_by_31_from_a_link_shows_its_grade_and_is_played_by_touch(phone):
    phone.open(f"/b/{GIANT}/")
    expect(phone.page.locator("#subtitle")).to_contain_text("45×31 · Expert")
    patch = min(phone.solution(), key=lambda patch: max(patch.height, patch.width))
    phone.cell(*patch[:2]).focus()
    phone.button("Zoom").tap()
    assert cell_size(phone) >= 24
    phone.swipe(patch)
    phone.expect_patches({patch})


def test_the_editor_keeps_its_zoom_from_clue_to_clue(phone, touch):
    pinch(touch, phone.open("/create/").centre((3, 3)), 30, 45)
    place = phone.centre((3, 3))
    phone.page.touchscreen.tap(*place)
    phone.button("4").tap()
    expect(phone.cell(3, 3).locator(".clue")).to_be_visible()
    expect(phone.page.locator(".overview")).to_be_visible()
    assert phone.centre((3, 3)) == pytest.approx(place, abs=2)
