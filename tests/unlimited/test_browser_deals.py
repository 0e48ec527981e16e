"""Giants and titles, in Unlimited and Beat the Clock."""

from random import Random

import pytest
from playwright.sync_api import expect

from puzzles import intake, pools
from puzzles.engine.themes import set_board, themes_for, title_of
from tests.benchmarks.dragging import nearly_fill
from tests.browser.player import PHONE
from tests.making import EXPERT_30, fresh_code

pytestmark = pytest.mark.slow

EASY = pools.OFFERS["patches", 6, 6, "easy"]
DEAL_EASY = "/unlimited/?game=patches&size=6x6&difficulty=easy"
DEAL_GIANT = "/unlimited/?game=shikaku&size=30x30&difficulty=expert"


def stock_titled():
    made = set_board(EASY, Random(1), theme=themes_for(EASY)[0])
    intake.stock([made])
    return str(title_of(made.title))


def test_unlimited_shows_a_title_until_a_plain_board_is_dealt(phone):
    title = stock_titled()
    heading = phone.open(DEAL_EASY).page.locator("h1")
    expect(heading).to_have_text(title)
    phone.reload()
    expect(heading).to_have_text(title)
    intake.stock([fresh_code(1)])
    phone.button("New game").tap()
    expect(heading).to_have_text("Unlimited")


def test_the_clock_shows_a_title_also_after_a_reload(phone):
    title = stock_titled()
    phone.page.goto("/clock/")
    phone.button("Start").tap()
    expect(phone.ready().page.locator("#table h1")).to_contain_text(title)
    expect(phone.reload().page.locator("#table h1")).to_contain_text(title)


def test_a_board_that_must_be_made_is_waited_for_in_sight(phone):
    page, held = phone.page, []
    page.route("**/api/v1/unlimited/", lambda route: held.append(route), times=1)
    page.goto(DEAL_EASY.replace("easy", "expert"))
    expect(page.locator("#notices")).to_contain_text("Making your board")
    held[0].fulfill(status=429, json={"code": "busy", "detail": "The server is busy."})
    expect(page.locator("#subtitle")).to_have_text("Patches · 6×6 · Expert")
    expect(page.locator("#notices")).to_be_empty()


def test_a_giant_is_begun_on_a_phone_and_won_on_a_laptop(new_player, user):
    phone, laptop = new_player(PHONE), new_player()
    phone.sign_in(user.email)
    intake.stock([EXPERT_30])
    solution = phone.open(DEAL_GIANT).solution()
    first = min(solution, key=lambda patch: max(patch.row + patch.height, patch.col + patch.width))
    expect(phone.status).to_contain_text("Zoom in")
    phone.button("Zoom").tap()
    phone.swipe(first)
    phone.expect_patches({first})
    phone.synced()

    laptop.sign_in(user.email)
    laptop.page.goto("/in-progress/")
    laptop.page.get_by_role("link", name=f"1 of {len(solution)} patches").click()
    laptop.ready().expect_patches({first})
    nearly_fill(laptop)
    laptop.win()
    expect(laptop.page.locator("#win-facts")).to_contain_text("par")
    laptop.page.goto("/stats/")
    expect(laptop.page.locator("main")).to_contain_text("30×30")
