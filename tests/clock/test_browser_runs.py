"""Beat the Clock: the lobby, quitting, and results that nobody was there to see."""

from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from play.clock import runs
from play.models import ClockRun

pytestmark = pytest.mark.slow


def start(player):
    player.page.goto("/clock/")
    player.button("Start").click()
    return player.ready()


def solve_one_and_begin_the_next(player):
    start(player).fill()
    expect(player.page.get_by_role("heading", name="Board 2")).to_be_visible()
    first = player.solution()[0]
    player.drag(first)
    return first


def test_the_lobby_fits_a_small_phone_and_shows_the_times_of_the_chosen_pace(phone):
    page = phone.page
    page.goto("/clock/")
    expect(page.locator(".cabinet:visible .dial")).to_have_text("60 seconds")
    page.get_by_label("Relaxed").tap()
    page.reload()
    expect(page.locator(".cabinet:visible .dial")).to_have_text("180 seconds")
    expect(page.locator(".cabinet:visible .waves b")).to_have_text(["+45 s", "+60 s", "+75 s", "+90 s", "+105 s"])
    assert page.evaluate("document.documentElement.scrollHeight") <= page.viewport_size["height"]


@pytest.mark.parametrize(
    "press", [lambda button: button.tap(), lambda button: button.press("Enter")], ids=["touch", "keys"]
)
def test_a_run_is_quit_after_asking_and_its_score_and_last_board_are_kept(phone, press):
    page, first = phone.page, solve_one_and_begin_the_next(phone)
    for name in ("Quit", "Keep playing", "Quit", "Quit the run"):
        press(phone.button(name))
    expect(page.get_by_role("heading", name="A new best")).to_be_visible()
    press(phone.button("Close"))
    expect(page.locator(".cabinet:visible [data-part=best]")).to_have_text("1")
    page.reload()
    expect(phone.button("Start")).to_be_enabled()
    expect(page.locator("#end")).to_be_hidden()
    page.goto("/in-progress/")
    press(page.locator("#boards a"))
    phone.ready().expect_patches({first})


def test_a_quit_that_fails_says_so_and_the_run_goes_on(player):
    start(player).page.route("**/end/", lambda route: route.fulfill(status=500))
    player.button("Quit").click()
    player.button("Quit the run").click()
    expect(player.status).to_contain_text("The clock is still running. The server had a problem.")
    player.fill()
    expect(player.page.get_by_role("heading", name="Board 2")).to_be_visible()


def test_a_run_that_ended_while_the_player_was_away_shows_its_result_once(site, player):
    page, first = player.page, solve_one_and_begin_the_next(player)
    page.goto("/help/")
    site.clock.shift(timedelta(minutes=10))
    page.goto("/clock/")
    expect(page.get_by_text("while you were away")).to_be_visible()
    expect(page.get_by_role("heading", name="A new best")).to_be_visible()
    expect(page.locator("#end-score")).to_have_text("1")
    page.get_by_role("link", name="at leisure").click()
    page.wait_for_url("**/b/**")
    player.ready().expect_patches({first})
    page.goto("/clock/")
    expect(player.button("Start")).to_be_enabled()
    expect(page.locator("#end")).to_be_hidden()


def test_a_result_that_came_in_a_hidden_tab_is_shown_again(site, player):
    page = player.page
    page.clock.install()
    start(player).set_hidden(True)
    site.clock.shift(timedelta(minutes=2))
    page.clock.fast_forward("02:00")
    expect(page.get_by_role("heading", name="Time is up")).to_be_visible()
    later = page.context.new_page()
    later.goto("/clock/")
    expect(later.get_by_role("heading", name="Your last run")).to_be_visible()


def test_a_run_that_was_quit_elsewhere_says_so_and_its_sheet_outlasts_a_review(player):
    solve_one_and_begin_the_next(player)
    runs.end(ClockRun.objects.get(), timezone.now())
    player.fill()
    expect(player.status).to_contain_text("Run over.")
    player.page.locator("#end-review").click()
    player.page.get_by_role("link", name="Done").click()
    expect(player.button("Share")).to_be_visible()
    expect(player.page.get_by_role("heading", name="A new best")).to_be_visible()
