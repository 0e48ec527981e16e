"""Races on bad links, wrong clocks and second tabs."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from play.models import Race
from tests.browser.player import Player
from tests.races import racers
from tests.races.pages import POLL, catch_up, expect_board, heading, join, pass_time, skip_count_in

pytestmark = pytest.mark.slow


@pytest.fixture
def otter(site, player):
    """The host of a race that is running, with `player` in it as Heron."""
    (otter,) = racers.running(site.clock, "Otter")
    expect_board(join(player, otter.code, "Heron"), 1)
    return otter


def place_one(player):
    patch = next(patch for patch in player.solution() if patch.area > 1)
    player.drag(patch)
    return patch


def test_a_late_arrival_joins_the_race_in_progress_with_the_time_that_is_left(site, phone):
    (otter,) = racers.running(site.clock, "Otter", minutes=60)
    otter.solve()
    racers.wait(site.clock, 30 * 60 + 1)
    phone.page.goto(f"/r/{otter.code}/")
    expect(phone.page.get_by_text("It has started, and you can still join.")).to_be_visible()
    expect_board(join(phone, otter.code, "Finch"), 1)
    expect(phone.page.get_by_text("Race · 0 of 2 boards")).to_be_visible()
    expect(phone.page.locator("#timer")).to_have_text(re.compile(r"^2\d:\d\d$"))


def test_a_reload_resumes_the_seat_the_board_and_its_patches(player, otter):
    player.fill()
    patch = place_one(expect_board(player, 2))
    expect_board(player.reload(), 2).expect_patches({patch})
    player.button("Undo").click()
    player.expect_patches(set())
    assert otter.table("solved") == [("Heron", 1), ("Otter", 0)]


def test_the_last_board_of_a_race_whose_end_was_never_seen_is_in_progress_once_it_must_be_over(site, player, otter):
    patch = place_one(player)
    player.page.goto("/in-progress/")
    expect(player.page.locator("#none")).to_be_visible()
    player.page.clock.set_system_time(player.page.evaluate("Date.now()") / 1000 + 2 * 3600)
    site.clock.shift(timedelta(hours=2))
    player.page.reload()
    player.page.locator("#boards a").click()
    player.ready().expect_patches({patch})


def test_an_answer_waits_out_a_lost_connection_and_is_not_claimed_meanwhile(player, otter):
    patch = place_one(player)
    player.page.context.set_offline(True)
    expect(player.page.get_by_text("Reconnecting")).to_be_visible()
    player.expect_patches({patch})
    player.fill()
    expect(player.status).to_contain_text("not confirmed yet")
    expect_board(player, 1)
    expect(player.page.locator(".strip .done")).to_have_count(0)
    player.page.context.set_offline(False)
    expect_board(player, 2)
    assert otter.table("solved") == [("Heron", 1), ("Otter", 0)]


def test_an_answer_that_was_never_sent_goes_after_a_reload(player, otter):
    player.page.route("**/answers/", lambda route: route.fulfill(status=502))
    player.fill()
    expect(player.status).to_contain_text("not confirmed yet")
    player.page.goto("/help/")
    player.page.unroute_all()
    player.page.goto(f"/r/{otter.code}/")
    expect_board(player, 2)


def test_an_answer_whose_replies_are_lost_counts_once(player, otter):
    def lose_reply(route):
        route.fetch()
        route.abort()

    player.page.route(POLL, lambda route: route.abort())
    player.page.route("**/answers/", lose_reply, times=2)
    player.fill()
    expect_board(player, 2)
    assert otter.table("solved") == [("Heron", 1), ("Otter", 0)]


def test_an_answer_that_misses_the_end_is_said_not_to_have_counted(site, player, otter):
    player.page.route("**/answers/", lambda route: route.abort())
    player.fill()
    pass_time(site, player, minutes=5)
    expect(player.page.get_by_text("did not reach the server in time")).to_be_visible()
    expect(player.page.get_by_text("Nobody solved a board.")).to_be_visible()


def test_the_board_locks_at_the_deadline_even_with_no_connection(site, player):
    player.page.clock.install()
    (otter,) = racers.running(site.clock, "Otter")
    expect_board(join(player, otter.code, "Heron"), 1).page.context.set_offline(True)
    expect(player.page.get_by_text("Reconnecting")).to_be_visible()
    player.page.clock.fast_forward("05:00")
    expect(player.status).to_contain_text("Time is up.")
    place_one(player)
    player.expect_patches(set())


def test_two_tabs_share_one_seat_and_count_once(player, otter):
    other = Player(player.page.context.new_page()).open(f"/r/{otter.code}/")
    patch = place_one(other)
    player.expect_patches({patch})
    other.fill()
    for tab in (player, other):
        expect_board(tab, 2).expect_patches(set())
    assert otter.table("solved") == [("Heron", 1), ("Otter", 0)]


@pytest.mark.parametrize("year", [2001, 2040])
def test_a_phone_with_a_wrong_clock_gets_its_board_and_the_true_time(site, phone, year):
    phone.page.clock.set_system_time(datetime(year, 1, 1, tzinfo=UTC))
    (otter,) = racers.lobby("Otter", minutes=30)
    join(phone, otter.code, "Finch")
    otter.act("start")
    skip_count_in(site, phone)
    expect_board(phone, 1)
    expect(phone.page.locator("#timer")).to_have_text(re.compile(r"^2\d:\d\d$"))


def test_a_phone_that_slept_through_the_count_in_gets_its_board_on_waking(site, phone):
    phone.page.clock.install()
    (otter,) = racers.lobby("Otter", minutes=30)
    join(phone, otter.code, "Finch").set_hidden(True)
    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 60)  # Its timers and its count stand still.
    otter.act("start")
    pass_time(site, phone, minutes=11)
    expect_board(phone, 1)
    expect(phone.page.locator("#timer")).to_have_text(re.compile(r"^1\d:\d\d$"))


def test_players_who_press_rematch_at_the_same_moment_land_in_one_room(site, player, phone, otter):
    join(phone, otter.code, "Finch")
    pass_time(site, player, phone, minutes=5)
    held = []
    for each in (player, phone):
        each.page.route("**/rematch/", lambda route: held.append(route))
        with each.page.expect_request("**/rematch/"):
            each.press(each.button("Rematch"))
    while len(held) < 2:
        catch_up(player, phone)
    for route in held:
        route.continue_()
    for each in (player, phone):
        expect(heading(each, "2 players")).to_be_visible()
    assert player.page.url == phone.page.url
    assert Race.objects.count() == 2


def test_old_results_stay_open_once_there_is_a_rematch(site, player, otter):
    player.page.goto("/help/")
    otter.act("end")
    rematch = otter.act("rematch").json()["code"]
    player.page.goto(f"/r/{otter.code}/")
    expect(player.button("Go to the rematch")).to_be_visible()
    expect(player.button("Stay here")).to_be_hidden()
    player.button("Go to the rematch").click()
    player.page.wait_for_url(f"/r/{rematch}/")


def test_a_player_can_stay_with_the_results_when_a_rematch_opens(site, player):
    player.page.clock.install()
    (otter,) = racers.running(site.clock, "Otter")
    join(player, otter.code, "Heron")
    otter.act("end")
    expect(player.button("Rematch")).to_be_visible()
    player.page.clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 60)
    otter.act("rematch")
    catch_up(player)
    player.button("Stay here").click()
    player.page.clock.run_for(4000)
    expect(player.button("Go to the rematch")).to_be_focused()
    assert otter.code in player.page.url
