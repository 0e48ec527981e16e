"""On a small phone, every word about the board is in sight, and so are the tools."""

import pytest
from playwright.sync_api import expect

from puzzles import catalog, intake
from puzzles.shipped import read_collection
from tests.browser.player import PHONE
from tests.browser.touring import CUT_OFF

pytestmark = pytest.mark.slow

FRAMES = "async () => { for (let n = 0; n < 8; n++) await new Promise(requestAnimationFrame); }"
COLUMNS = "a4x2-2x2x2x2d"


def publish(collection, number):
    catalog.enter(intake.admit(dict(read_collection(collection))[number], state="published"), number=number)


def expect_whole(page):
    page.evaluate(FRAMES)
    assert page.evaluate(CUT_OFF) == []
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight + 1")


@pytest.mark.parametrize("width", [320, 390])
@pytest.mark.parametrize("path", ["catalog/400", "shikaku/1250", "shikaku/2000"])
def test_no_step_of_a_german_hint_is_cut_off(new_player, path, width):
    section, number = path.split("/")
    publish("catalog" if section == "catalog" else "library", int(number))
    player = new_player(PHONE | {"viewport": {"width": width, "height": 640}}, locale="de").open(f"/de/{path}/")
    page, onward = player.page, player.page.locator(".pager .icon + .icon:not([aria-disabled])")
    for _ in range(2):
        page.locator("[data-part=hint]").tap()
        expect(page.locator(".accent").first).to_be_attached()
        expect_whole(page)
        while onward.count():
            onward.tap()
            expect_whole(page)


def test_zoom_and_pan_stay_beside_a_hint_of_several_steps(phone):
    publish("library", 1250)
    phone.open("/shikaku/1250/").button("Zoom").tap()
    while not phone.page.locator(".pager .icon").count():
        phone.button("Hint").tap()
        expect(phone.button("Hint")).to_be_enabled()
    phone.button("Pan").tap()
    expect(phone.button("Pan")).to_have_attribute("aria-pressed", "true")
    phone.button("Next step").tap()
    expect(phone.page.locator(".pager span")).to_contain_text("2/")


def test_a_stroke_says_what_it_replaced_and_a_full_board_why_it_is_not_solved(phone):
    phone.open(f"/b/{COLUMNS}/").swipe((0, 0, 2, 1))
    phone.swipe((0, 0, 2, 2))
    phone.swipe((0, 0, 2, 1))
    expect(phone.status).to_contain_text("Replaced 1 patch. Undo brings it back.")
    for patch in [(0, 2, 2, 2), (0, 1, 2, 1)]:
        phone.swipe(patch)
    expect(phone.status).to_contain_text("Not solved yet. 1 red patch does not fit its clue.")


def test_a_paused_board_prints(player):
    player.open(f"/b/{COLUMNS}/").drag((0, 0, 2, 1))
    player.button("Pause").click()
    clue = player.page.locator(".board .clue").first
    expect(clue).to_be_hidden()
    player.page.emulate_media(media="print")
    expect(clue).to_be_visible()
    expect(player.page.get_by_text("Paused")).to_be_hidden()


def test_a_booklets_digits_are_never_under_seven_points(player, entries):
    publish("catalog", 800)
    player.page.emulate_media(media="print")
    for collection, first in (("library", 2000), ("catalog", 800)):
        player.page.goto(
            f"/booklet/?collection={collection}&first={first}&last={first}&per_page=6&answers=on&paper=letter"
        )
        expect(player.page.locator(".picture")).to_have_count(2)
        sizes = player.page.locator(".board .clue").evaluate_all("all => all.map(c => getComputedStyle(c).fontSize)")
        assert min(float(size.removesuffix("px")) for size in sizes) * 0.75 >= 7
