"""Which times count, and the players' par."""

from datetime import date, timedelta
from importlib import import_module
from random import Random
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from play.feedback import figures
from play.models import BoardPlay, Solve
from play.saves.credible import timed_solves
from play.streaks.queries import streak_of
from puzzles import dailies
from puzzles.engine.board import Game
from puzzles.engine.budget import NO_TIME_LIMIT
from tests.making import Api, make_user, ms, solved_save, vectors

pytestmark = pytest.mark.usefixtures("clock", "db")

DAY = date(2026, 6, 10)


@pytest.fixture
def code():
    return dailies.ensure(DAY, Random(1), game=Game.PATCHES).board.code


def solve(code, elapsed):
    user = make_user(f"p{elapsed}@example.com")
    Api(user).sync(solved_save(code, ms(f"{DAY}T11:00"), elapsed=elapsed))
    return user


@pytest.mark.parametrize("case", vectors("times"), ids=lambda case: case["name"])
def test_the_server_counts_the_same_times_as_the_browser(case):
    solve(case["code"], case["elapsed"])
    assert Solve.objects.update(revealed=case["revealed"]) == 1
    assert timed_solves(case["code"]).exists() == case["counts"]


def test_an_impossible_time_keeps_the_streak(code):
    assert streak_of(solve(code, 1).player, DAY, game=Game.PATCHES).current == 1


def test_there_is_a_median_from_the_tenth_time_that_a_hand_could_reach(code, client, guest_api, clock):
    for elapsed in (1, *range(10_000, 100_000, 10_000)):
        solve(code, elapsed)
    assert guest_api.get(f"daily/{DAY}/times/").json() == {"bars": []}

    solve(code, 100_000)
    clock.shift(timedelta(minutes=1))
    times = guest_api.get(f"daily/{DAY}/times/").json()
    assert sum(bar["count"] for bar in times["bars"]) == 10
    assert times["median"] == 55


def test_figures_stored_with_an_impossible_time_are_counted_afresh(code):
    for elapsed in (1, 40_000):
        solve(code, elapsed)
    figures.summarise(NO_TIME_LIMIT)
    BoardPlay.objects.update(solves=2, median_seconds=20)
    import_module("play.migrations.0004_recount_boards").mark_for_recount(apps, SimpleNamespace(connection=connection))
    figures.summarise(NO_TIME_LIMIT)
    assert BoardPlay.objects.get().solves == 1
    assert BoardPlay.objects.get().median_seconds == 40
