"""The win sheet: par, the solve that counts, milestones and the hour after midnight."""

import re

import pytest
from playwright.sync_api import expect

from tests.making import Api, daily_solve, make_user

pytestmark = pytest.mark.slow

CATCH_COPIES = "navigator.clipboard.writeText = async text => { window.copied = text; };"


def shared(player):
    player.page.evaluate(f"() => {{ {CATCH_COPIES} }}")
    player.button("Share").click()
    player.button("Copy the challenge").click()
    player.page.keyboard.press("Escape")
    return player.page.evaluate("window.copied")


def test_the_time_is_given_once_against_the_par_on_the_cover(player):
    page = player.page
    page.clock.install()
    player.open("/", start=False)
    par = page.locator("[data-part=par]").inner_text()
    seconds = 10 + 5 * len(player.ready().board().clues)
    assert par == f"par {seconds // 60}:{seconds % 60:02}"
    page.clock.fast_forward(seconds * 1000)
    player.win()
    time = page.locator("#win-time").inner_text()
    over = int(time[:-3]) * 60 + int(time[-2:]) - seconds
    expect(page.locator("#win-facts")).to_have_text(f"{f'{over} s over' if over else 'right on'} par · no hints")
    assert player.win_sheet.inner_text().count(time) == 1
    expect(player.win_sheet.locator(".primary")).to_have_text(["Play today’s Shikaku"])
    expect(player.win_sheet.locator(".button, button:not(.close, .link)")).to_have_count(3)


def test_a_time_is_set_among_everyones(player):
    for number in range(10):
        Api(make_user(f"p{number}@example.com")).sync(daily_solve(10, elapsed=600_000))
    player.page.clock.install()
    player.open("/", start=False)
    player.ready().page.clock.fast_forward("01:00")
    player.win()
    expect(player.win_sheet).to_contain_text("of 11 players")


def test_a_replay_is_labelled_and_the_first_solve_is_shown_and_shared(player):
    page = player.page
    page.clock.install()
    player.open("/")
    page.clock.fast_forward("03:00")
    player.win()
    first, text = page.locator("#win-time").inner_text(), shared(player)
    assert first in text
    player.play_again()
    player.win()
    expect(player.win_sheet).to_contain_text("This replay took 0:")
    expect(page.locator("#win-facts")).to_contain_text(first)
    player.reload()
    expect(player.status).to_contain_text("Replay solved")
    player.button("Results").click()
    assert shared(player) == text


def test_a_replay_after_show_solution_has_no_time_anywhere(player, entries):
    for path, listing, item in [("/", "/archive/", "a.day.late"), ("/catalog/1/", "/catalog/", ".card.solved")]:
        player.open(path).aid("Show solution")
        player.button("Show it").click()
        player.button("Play again").click()
        player.win()
        expect(player.win_sheet).to_contain_text("replay after the solution was shown")
        expect(player.win_sheet).not_to_contain_text(re.compile(r"\d:\d\d"))
        assert shared(player).split("\n")[1] == "solved after seeing the solution"
        player.page.goto(listing)
        expect(player.page.locator(item)).not_to_contain_text(re.compile(r"\d:\d\d"))


def test_an_impossible_time_keeps_the_streak_and_is_no_best(player, user):
    Api(user).sync(daily_solve(9, elapsed=1), daily_solve(10, elapsed=50_000))
    player.sign_in(user.email)
    player.synced()
    player.page.goto("/stats/")
    expect(player.page.locator("#current")).to_have_text("2-day streak")
    expect(player.page.locator("#times td")).to_have_text(["1", "0:50", "0:50"])
    expect(player.page.locator("#month small")).to_have_text(["0:50"])
    player.open("/daily/2026-06-09/").button("Results").click()
    expect(player.win_sheet).to_contain_text("quicker than a hand can draw")
    expect(player.win_sheet).not_to_contain_text("par")


def test_a_milestone_is_marked_on_its_own_day_alone(player, user):
    Api(user).sync(daily_solve(8), daily_solve(9))
    player.sign_in(user.email)
    player.synced()
    player.win()
    expect(player.win_sheet).to_contain_text("Milestone! 3 days in a row")
    player.open("/daily/2026-06-08/").button("Results").click()
    expect(player.win_sheet).to_contain_text("3 day streak")


def test_the_win_sheet_leaves_the_state_of_syncing_in_sight(phone, user):
    phone.sign_in(user.email)
    phone.win()
    expect(phone.win_sheet.locator(".week")).to_be_visible()
    expect(phone.page.locator("#sync")).to_have_text("Saved")
    expect(phone.page.locator("#sync")).to_have_css("opacity", "1")
