from datetime import date, timedelta
from random import Random

import pytest

from puzzles import dailies, tasks
from puzzles.engine.budget import Budget
from puzzles.models import Board, Daily, Frozen, State
from tests.making import approved, at_once

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]

TODAY, TOMORROW = date(2026, 6, 10), date(2026, 6, 11)


def test_each_weekday_has_its_rule():
    week = [dailies.released(date(2026, 6, 1) + timedelta(n)).board for n in range(7)]
    medium, hard = "{0}×{0} Medium Patches".format, "{0}×{0} Hard Patches".format
    assert [board.kind for board in week] == [medium(6), medium(6), medium(7), medium(7), medium(8), hard(7), hard(8)]
    assert all(board.symmetric for board in week)


def test_only_days_from_the_launch_to_today_are_released():
    assert dailies.released(date(2026, 4, 1)).number == 1
    assert dailies.released(TODAY).number == 71
    assert dailies.released(date(2026, 3, 31)) is dailies.released(TOMORROW) is None


def test_a_daily_does_not_follow_from_its_date():
    first = dailies.released(TODAY).board.code
    Daily.objects.all().delete()
    Board.objects.all().delete()
    assert dailies.released(TODAY).board.code != first


@pytest.mark.django_db(transaction=True)
def test_a_race_yields_one_board():
    assert len(set(at_once([lambda: dailies.released(TODAY).board.code] * 6))) == 1
    assert Board.objects.count() == 1


def test_the_task_makes_every_day_from_the_launch_and_can_be_repeated(settings):
    settings.LAUNCH_DATE = TODAY - timedelta(3)
    tasks.schedule_dailies()
    assert [daily.number for daily in Daily.objects.all()] == list(range(1, 35))
    before = list(Daily.objects.values_list("date", "board"))
    tasks.schedule_dailies()
    assert list(Daily.objects.values_list("date", "board")) == before
    assert dailies.days_in_stock() == 30


def test_the_archive_is_filled_latest_first_and_each_run_stops_when_its_time_is_up():
    for _ in range(2):
        dailies.fill_archive(Random(Daily.objects.count()), Budget(-1))
    assert [daily.date for daily in Daily.objects.all()] == [TODAY - timedelta(2), TODAY - timedelta(1)]


def test_a_future_daily_can_be_replaced_or_swapped_until_its_release(clock):
    later = TOMORROW + timedelta(1)
    old, other = (dailies.ensure(day, Random(str(day))).board for day in (TOMORROW, later))
    new = approved(1)
    dailies.put(TOMORROW, new)
    dailies.swap(TOMORROW, later)
    assert [daily.board for daily in Daily.objects.all()] == [other, new]
    old.refresh_from_db()
    assert old.state == State.APPROVED

    clock.shift(timedelta(hours=12))
    for change in (lambda: dailies.put(TOMORROW, old), lambda: dailies.swap(later, TOMORROW)):
        with pytest.raises(Frozen, match="released"):
            change()
    assert [(daily.board, daily.board.state) for daily in Daily.objects.all()] == [
        (other, "published"),
        (new, "published"),
    ]


def test_a_board_that_was_public_cannot_be_a_daily(entries):
    with pytest.raises(Frozen):
        dailies.put(TOMORROW, entries[0].board)
