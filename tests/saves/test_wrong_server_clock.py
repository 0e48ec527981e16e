from datetime import date, timedelta
from random import Random

import pytest

from play import tasks
from play.models import BoardPlay, Solve
from play.streaks.queries import streak_of
from puzzles import dailies
from puzzles.engine.board import Game
from tests.making import Api, make_user, ms, save_of, solved_save

pytestmark = pytest.mark.usefixtures("clock")

TRUE_DAY, DAY = date(2026, 6, 11), timedelta(days=1)
AS_DAILY = {"mode": "daily", "date": str(TRUE_DAY)}


@pytest.fixture
def code(db):
    """The daily of the true day, which is tomorrow by the server's clock."""
    return dailies.ensure(TRUE_DAY, Random(1), game=Game.PATCHES).board.code


@pytest.mark.parametrize(
    ("device_time", "fields"),
    [("2026-06-11T09:00", {}), ("2026-06-10T09:00", AS_DAILY)],
    ids=["the device is right", "the device follows the server"],
)
@pytest.mark.parametrize("days_unnoticed", [0, 3])
def test_the_next_sync_credits_the_daily_and_tells_the_device(
    api, user, clock, code, device_time, fields, days_unnoticed
):
    reply = api.sync(solved_save(code, ms(device_time), **fields), brief=True)
    assert not reply["results"][0]["on_time"]
    clock.shift(DAY * (1 + days_unnoticed))
    [entry] = api.sync(cursor=reply["cursor"], brief=True)["saves"]
    assert entry["on_time"]
    assert streak_of(user.player, TRUE_DAY, game=Game.PATCHES).current == 1


def test_the_workers_credit_it_with_no_sync_and_a_replay_takes_nothing_back(api, user, clock, code):
    api.sync(solved_save(code, ms("2026-06-10T09:00"), elapsed=48_000, **AS_DAILY))
    api.sync(save_of(code, [], round=2))
    clock.shift(DAY)
    tasks.summarise_play()
    assert streak_of(user.player, TRUE_DAY, game=Game.PATCHES).current == 1
    clock.shift(DAY)
    api.sync(solved_save(code, ms("2026-06-12T09:00"), round=2))
    assert streak_of(user.player, TRUE_DAY, game=Game.PATCHES).current == 1
    assert Solve.objects.get().elapsed_ms == 48_000


def test_a_board_that_was_met_before_its_day_earns_nothing(api, user, clock, code):
    api.sync(solved_save(code, ms("2026-06-10T09:00")))
    clock.shift(DAY)
    api.sync()
    assert streak_of(user.player, TRUE_DAY, game=Game.PATCHES).current == 0


def test_a_shown_solution_still_costs_the_day(api, user, clock, code):
    api.sync(save_of(code, [{"do": "reveal", "at": 1}], **AS_DAILY), solved_save(code, round=2, **AS_DAILY))
    clock.shift(DAY)
    api.sync()
    assert Solve.objects.get().daily_date == TRUE_DAY
    assert streak_of(user.player, TRUE_DAY, game=Game.PATCHES).current == 0


def test_a_clock_that_goes_back_does_not_put_a_late_solve_on_time(api, clock, code):
    clock.shift(3 * DAY)
    api.sync(solved_save(code, ms("2026-06-13T09:00"), **AS_DAILY))
    clock.shift(-3 * DAY)
    api.sync(solved_save(code, ms("2026-06-10T09:00"), round=2, **AS_DAILY))
    assert Solve.objects.get().daily_date == TRUE_DAY
    assert not Solve.objects.get().on_time


@pytest.mark.parametrize("counted_during_the_jump", [True, False])
def test_figures_count_on_after_a_jump_forward_and_back(entries, clock, counted_during_the_jump):
    def solve(entry, name):
        clock.shift(timedelta(minutes=5))
        Api(make_user(f"{name}@example.com")).sync(solved_save(entry.board.code))

    clock.shift(400 * DAY)
    solve(entries[0], "a")
    solve(entries[1], "b")
    if counted_during_the_jump:
        tasks.summarise_play()
    clock.shift(-400 * DAY)
    for name in "cd":
        solve(entries[0], name)
        solve(entries[2], name * 2)
        tasks.summarise_play()
    assert [BoardPlay.objects.get(board=entry.board).solves for entry in entries[:3]] == [3, 1, 2]
