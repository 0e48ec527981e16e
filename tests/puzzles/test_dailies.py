import threading
from datetime import date, timedelta
from functools import partial
from itertools import combinations
from random import Random
from unittest.mock import Mock

import pytest

from puzzles import dailies, tasks
from puzzles.engine.board import Game
from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.generator import Unreachable, generate
from puzzles.engine.themes import Themed
from puzzles.models import Board, Daily, Frozen, LateStart, State
from tests.making import approved, at_once

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]

TODAY, TOMORROW = date(2026, 6, 10), date(2026, 6, 11)


def test_each_weekday_has_its_rule():
    week = [
        dailies.released(date(2026, 6, 1) + timedelta(n), as_of=dailies.today(), game=Game.PATCHES).board
        for n in range(7)
    ]
    medium, hard = "{0}×{0} Medium Patches".format, "{0}×{0} Hard Patches".format
    assert [board.kind for board in week] == [medium(6), medium(6), medium(7), medium(7), medium(8), hard(7), hard(8)]
    assert all(board.symmetric for board in week)


def test_only_days_from_the_launch_to_today_are_released():
    assert dailies.released(date(2026, 4, 1), as_of=dailies.today(), game=Game.PATCHES).number == 1
    assert dailies.released(TODAY, as_of=dailies.today(), game=Game.PATCHES).number == 71
    assert (
        dailies.released(date(2026, 3, 31), as_of=dailies.today(), game=Game.PATCHES)
        is dailies.released(TOMORROW, as_of=dailies.today(), game=Game.PATCHES)
        is None
    )


def test_a_daily_does_not_follow_from_its_date():
    first = dailies.released(TODAY, as_of=dailies.today(), game=Game.PATCHES).board.code
    Daily.objects.filter(game="patches").all().delete()
    Board.objects.all().delete()
    assert dailies.released(TODAY, as_of=dailies.today(), game=Game.PATCHES).board.code != first


@pytest.mark.django_db(transaction=True)
def test_a_race_yields_one_board_of_each_game():
    calls = [lambda game=game: dailies.released(TODAY, game=game, as_of=dailies.today()).board.code for game in Game]
    assert len(set(at_once(calls * 3))) == 2
    assert Board.objects.count() == 2


def test_the_task_makes_every_day_from_the_launch_and_can_be_repeated(settings, monkeypatch):
    settings.LAUNCH_DATE = TODAY - timedelta(3)
    LateStart.objects.create(game="shikaku", date=TODAY - timedelta(1))
    monkeypatch.setattr(dailies, "DAYS_AHEAD", 2)
    monkeypatch.setattr(tasks, "_budget", Budget)
    tasks.schedule_dailies()
    assert [daily.number for daily in Daily.objects.filter(game="patches").all()] == [1, 2, 3, 4, 5, 6]
    assert [daily.number for daily in Daily.objects.filter(game="shikaku")] == [1, 2, 3, 4]
    before = list(Daily.objects.values_list("date", "board"))
    tasks.schedule_dailies()
    assert list(Daily.objects.values_list("date", "board")) == before
    assert [dailies.days_in_stock(game=game, as_of=dailies.today()) for game in Game] == [2, 2]


def test_both_of_a_days_boards_are_made_before_the_next_days():
    for seed in range(3):
        assert dailies.fill_all(Random(seed), Budget(-1), as_of=dailies.today())
    made = list(Daily.objects.order_by("pk").values_list("date", "game"))
    assert made == [(TODAY, "patches"), (TODAY, "shikaku"), (TOMORROW, "patches")]


def test_the_shikaku_daily_climbs_through_the_week():
    week = [str(dailies.recipe_for(date(2026, 6, 1 + n), game=Game.SHIKAKU)) for n in range(7)]
    medium, hard = "{0}×{0} Medium Shikaku".format, "{0}×{0} Hard Shikaku".format
    assert week == [medium(7), medium(8), medium(9), medium(10), hard(10), hard(12), hard(14)]
    assert dailies.released(date(2026, 6, 7), game=Game.SHIKAKU, as_of=dailies.today()).board.kind == hard(14)


def themes(game):
    return dict(Daily.objects.filter(game=game).exclude(board__theme="").values_list("date", "board__theme"))


@pytest.mark.parametrize("game", Game)
def test_no_theme_comes_twice_in_a_week_whichever_way_the_days_are_filled(game, monkeypatch):
    small = dailies.recipe_for(date(2026, 6, 1), game=game)
    monkeypatch.setattr(dailies, "recipe_for", lambda day, game: small)
    monkeypatch.setattr(dailies, "_SECONDS_FOR_A_THEME", 60)
    for ahead in (0, 8, 9, *range(-1, -9, -1), *range(1, 8)):
        dailies.ensure(TODAY + timedelta(ahead), Random(ahead * 2 + (ahead < 0)), game=game)
    used = themes(game)
    assert len(used) >= 9
    assert not [(a, b) for a, b in combinations(used, 2) if used[a] == used[b] and abs(a - b).days <= 7]


@pytest.mark.django_db(transaction=True)
def test_two_days_made_at_once_do_not_share_a_theme(monkeypatch):
    both_chose = threading.Barrier(2)

    def one_theme(recipe, rng, budget, avoid):
        if not avoid:
            both_chose.wait()
        return Themed(generate(recipe, rng), "" if avoid else "only")

    monkeypatch.setattr(dailies, "set_board", one_theme)
    at_once([partial(dailies.ensure, day, Random(str(day)), game=Game.PATCHES) for day in (TODAY, TOMORROW)])
    assert sorted(Daily.objects.filter(game="patches").values_list("board__theme", flat=True)) == ["", "only"]


@pytest.mark.parametrize("failure", [OutOfBudget, Unreachable])
@pytest.mark.parametrize("game", Game)
def test_a_day_whose_themes_fail_gets_a_plain_board(game, failure, monkeypatch):
    monkeypatch.setattr(dailies, "set_board", Mock(side_effect=failure("No luck.")))
    assert dailies.released(TODAY, game=game, as_of=dailies.today()).board.kind == str(
        dailies.recipe_for(TODAY, game=game)
    )


def test_a_change_to_one_daily_leaves_the_other():
    days = (TOMORROW, TOMORROW + timedelta(4))
    boards = {game: [dailies.ensure(day, Random(str(day)), game=game).board for day in days] for game in Game}
    dailies.swap(*days, game=Game.SHIKAKU, clock=dailies.today)
    assert [daily.board for daily in Daily.objects.filter(game="patches").all()] == boards[Game.PATCHES]
    dailies.put(TOMORROW, approved(1), clock=dailies.today, game=Game.PATCHES)
    shikaku = [daily.board for daily in Daily.objects.filter(game="shikaku", board__state=State.PUBLISHED)]
    assert shikaku == boards[Game.SHIKAKU][::-1]
    with pytest.raises(Frozen, match="needs a Shikaku board"):
        dailies.put(TOMORROW, approved(2), game=Game.SHIKAKU, clock=dailies.today)


def test_the_archive_is_filled_latest_first_and_each_run_stops_when_its_time_is_up(monkeypatch):
    monkeypatch.setattr(dailies, "DAYS_AHEAD", 0)
    for run in range(1, 7):
        assert dailies.fill_all(Random(run), Budget(-1), as_of=dailies.today())
        assert Daily.objects.count() == run
    assert [daily.date for daily in Daily.objects.filter(game="patches").all()] == [
        TODAY - timedelta(ago) for ago in (2, 1, 0)
    ]


def test_a_future_daily_can_be_replaced_or_swapped_until_its_release(clock):
    later = TOMORROW + timedelta(1)
    old, other = (dailies.ensure(day, Random(str(day)), game=Game.PATCHES).board for day in (TOMORROW, later))
    new = approved(1)
    dailies.put(TOMORROW, new, clock=dailies.today, game=Game.PATCHES)
    dailies.swap(TOMORROW, later, clock=dailies.today, game=Game.PATCHES)
    assert [daily.board for daily in Daily.objects.filter(game="patches").all()] == [other, new]
    old.refresh_from_db()
    assert old.state == State.APPROVED

    clock.shift(timedelta(hours=12))
    for change in (
        lambda: dailies.put(TOMORROW, old, clock=dailies.today, game=Game.PATCHES),
        lambda: dailies.swap(later, TOMORROW, clock=dailies.today, game=Game.PATCHES),
    ):
        with pytest.raises(Frozen, match="released"):
            change()
    assert [(daily.board, daily.board.state) for daily in Daily.objects.filter(game="patches").all()] == [
        (other, "published"),
        (new, "published"),
    ]


def test_a_board_that_was_public_cannot_be_a_daily(entries):
    with pytest.raises(Frozen):
        dailies.put(TOMORROW, entries[0].board, clock=dailies.today, game=Game.PATCHES)
