"""The tabs, the tool row, and a board that fits its window."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE

pytestmark = pytest.mark.slow

WINDOWS = [(320, 568), (360, 640), (390, 844), (390, 400), (400, 390), (667, 375), (844, 390), (1366, 768)]
OVERFLOW = "[document.documentElement.scrollWidth - innerWidth, document.documentElement.scrollHeight - innerHeight]"


def overlap(one, other):
    return all(
        one[start] + 0.5 < other[start] + other[size] and other[start] + 0.5 < one[start] + one[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.parametrize("path", ["/", "/unlimited/", "/shikaku/2000/"])
def test_the_board_its_message_and_its_tools_fit_every_window(player, entries, path):
    page = player.open(path).page
    parts = [page.get_by_role("grid"), page.locator("#table .message"), page.locator("#timer"), page.locator(".tabs")]
    parts += [*map(player.button, ("Undo", "Redo", "Check", "Hint")), page.get_by_label("More aids")]
    for width, height in WINDOWS:
        page.set_viewport_size({"width": width, "height": height})
        for part in parts:
            expect(part, f"at {width}×{height}").to_be_in_viewport(ratio=0.99)
        assert max(page.evaluate(OVERFLOW)) <= 0, (width, height)
        boxes = [part.bounding_box() for part in parts]
        assert not [(a, b) for n, a in enumerate(boxes) for b in boxes[:n] if overlap(a, b)], (width, height)


def test_on_a_tall_phone_the_tools_are_low_and_big_enough_for_a_thumb(new_player):
    player = new_player(PHONE | {"viewport": {"width": 390, "height": 844}}).open("/")
    assert player.page.get_by_role("grid").bounding_box()["width"] > 345
    for name in ("Undo", "Redo", "Check", "Hint"):
        box = player.button(name).bounding_box()
        assert box["y"] > 700
        assert min(box["width"], box["height"]) >= 44
    expect(player.page.locator(".primary:visible")).to_have_count(0)


def test_all_of_more_can_be_reached_in_a_split_screen(new_player):
    player = new_player(PHONE | {"viewport": {"width": 390, "height": 400}}).open("/")
    player.page.get_by_label("More aids").tap()
    expect(player.page.locator(".aids > div")).to_be_in_viewport(ratio=1)
    player.button("Settings").tap()
    expect(player.page.get_by_label("Theme")).to_be_visible()


def test_each_mode_is_two_taps_away_under_its_own_tab(phone, entries):
    page = phone.page
    tabs = page.get_by_role("navigation", name="Main")
    page.goto("/help/")
    expect(tabs.get_by_role("link")).to_have_text(["Today", "Boards", "Clock", "Friends", "You"])
    for tab, names in {
        "Boards": ["Catalog", "Shikaku library", "Masters", "Unlimited", "My boards"],
        "You": ["Practise", "Learn", "Help", "Sign in"],
    }.items():
        for name in names:
            tabs.get_by_role("link", name=tab).tap()
            with page.expect_navigation():
                page.locator("main").get_by_role("link", name=name).first.tap()
            expect(tabs.locator("[aria-current]:visible"), name).to_have_text(tab)


def test_you_shows_the_player_who_is_here_now(player, user):
    page = player.page
    player.sign_in(user.email)
    player.win()
    player.synced()
    page.goto("/you/")
    expect(page.locator("#account-note")).to_have_text(user.email)
    expect(page.locator("#solved")).to_have_text("1")
    expect(page.locator("#admin-link")).to_be_hidden()
    player.sign_out()
    page.goto("/you/")
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()
    expect(page.locator("#solved")).to_have_text("0")


def test_boards_shows_the_latest_half_finished_ones_and_leads_to_the_rest(player, entries):
    for number in (1, 2, 3):
        player.open(f"/catalog/{number}/").drag(max(player.solution(), key=lambda patch: patch.area))
    player.page.goto("/boards/")
    expect(player.page.locator("#boards strong")).to_have_text(["Catalog No. 3", "Catalog No. 2"])
    player.page.get_by_role("link", name="See all 3 boards in progress").click()
    expect(player.page.locator("#boards li")).to_have_count(3)


def test_a_notice_leaves_the_tabs_and_the_tools_free(phone):
    phone.open("/").aid("Copy link")
    expect(phone.page.locator(".notice")).to_be_visible()
    notice = phone.page.locator(".notice").bounding_box()
    for part in (".tabs", ".toolbar"):
        assert not overlap(notice, phone.page.locator(part).bounding_box())


@pytest.mark.parametrize("path", ["/learn/", "/learn/shared-cells/"])
def test_a_lessons_words_stay_where_they_are_when_its_board_arrives(phone, path):
    page, words = phone.page, phone.page.get_by_role("heading", level=2).first
    page.route("**/exercises.js", lambda route: route.fulfill(body="", content_type="text/javascript"), times=1)
    page.goto(path)
    expect(page.get_by_role("grid")).to_have_count(0)
    before = words.bounding_box()["y"]
    phone.reload()
    assert words.bounding_box()["y"] == pytest.approx(before, abs=2)
