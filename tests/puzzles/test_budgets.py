"""Budgets count CPU time, and a busy machine is called busy."""

import subprocess
import time
from datetime import date, timedelta
from itertools import count
from random import Random
from types import SimpleNamespace

import pytest
from django.utils import timezone

from puzzles import dailies, intake, isolation, pools, solver_api, tasks
from puzzles.engine import budget as budgets
from puzzles.engine.board import Board, Clue, Game
from puzzles.engine.budget import Budget, OutOfBudget, Overloaded
from puzzles.engine.code import decode, encode
from puzzles.engine.generator import Recipe, generate
from puzzles.engine.proof import Unsound, prove
from puzzles.engine.solver import solve
from puzzles.engine.verdict import verdict
from puzzles.models import Board as StoredBoard
from puzzles.models import Daily, Frozen, Order, PoolBoard
from tests.making import TINY, approved

pytestmark = pytest.mark.django_db

BUSY = {"code": "busy", "detail": "The server is busy. Try again in a moment."}
ENDLESS = encode(Board(12, 12, tuple(Clue(row, col) for row in (1, 5, 9) for col in (1, 5, 9))))


@pytest.fixture
def starve(monkeypatch):
    """Return a function after which some seconds pass on the wall each time that a budget looks at it."""

    def begin(seconds):
        clocks = SimpleNamespace(monotonic=count(step=seconds).__next__, thread_time=time.thread_time)
        monkeypatch.setattr(budgets, "time", clocks)
        return clocks.monotonic

    return begin


def test_waiting_spends_nothing_and_working_does():
    budget = Budget(0.02, wall_seconds=60)
    time.sleep(0.05)
    budget.check()
    began = time.thread_time()
    while time.thread_time() < began + 0.021:
        pass
    with pytest.raises(OutOfBudget, match="time limit"):
        budget.check()


def test_the_backstop_blames_the_machine():
    with pytest.raises(Overloaded):
        Budget(60, wall_seconds=-1).check()
    assert "busy" in verdict(solve(decode(TINY), Budget(60, wall_seconds=-1)))
    with pytest.raises(Unsound, match="too busy"):
        prove(TINY, Budget(60, wall_seconds=-1))


def test_a_slow_server_still_gives_a_hint_without_a_child(guest_api, starve, monkeypatch):
    monkeypatch.delattr(subprocess, "run")
    starve(0.11)
    assert guest_api.post("hint/", {"code": TINY, "patches": []}).status_code == 200


@pytest.mark.parametrize("path", ["hint/", "check/", "solution/", "make-unique/", "analyse/", "unlimited/"])
def test_a_starved_server_says_that_it_is_busy(guest_api, starve, path):
    wish = {"game": "shikaku", "width": 5, "height": 5, "difficulty": "easy"}
    starve(60)
    response = guest_api.post(path, wish | {"code": TINY, "text": TINY, "patches": []})
    assert response.json() == BUSY
    assert response["Retry-After"] == "2"


def test_a_child_that_gets_no_time_means_busy(guest_api, monkeypatch):
    monkeypatch.setattr(isolation, "_SECONDS_HERE", -1)
    monkeypatch.setattr(isolation, "_SPARE_WALL_SECONDS", -2)
    assert guest_api.post("hint/", {"code": TINY, "patches": []}).json() == BUSY


def test_a_child_that_spends_its_time_means_costly(tmp_path, monkeypatch):
    monkeypatch.setattr(isolation, "_SECONDS_HERE", -1)
    monkeypatch.setattr(isolation, "_SPARE_WALL_SECONDS", 120)
    with pytest.raises(OutOfBudget) as raised:
        isolation.ask(solver_api.solution, seconds=0.001, slots=[tmp_path / "slot"], code=ENDLESS, explain=True)
    assert raised.type is OutOfBudget


def test_a_budget_that_ends_during_the_proof_does_not_make_a_generated_board_unsound():
    recipe, checks = Recipe(Game.SHIKAKU, 5, 5), count()
    generate(recipe, Random(1), Budget(10**6, clock=checks.__next__))
    with pytest.raises(OutOfBudget):
        generate(recipe, Random(1), Budget(next(checks) - 2, clock=count().__next__))


def test_a_busy_machine_flags_no_board(starve):
    board = approved(1)
    starve(60)
    assert intake.fault_of(board) == ""


@pytest.mark.parametrize("task", ["top_up", "fill_order", "schedule_dailies"])
def test_a_starved_task_does_some_work_and_ends_within_celerys_limit(task, starve, settings):
    settings.POOL_SIZE = 1000
    order = Order.objects.create(game="patches", width=6, height=6, difficulty="easy", count=1000)
    arguments = {"top_up": list(next(iter(pools.OFFERS))), "fill_order": [order.pk]}.get(task, [])
    wall = starve(0.002)
    getattr(tasks, task)(*arguments)
    assert wall() < settings.CELERY_TASK_TIME_LIMIT
    assert StoredBoard.objects.exists() or PoolBoard.objects.exists()


def test_verifying_stops_at_the_backstop_and_leaves_the_rest_due(entries, starve):
    long_ago = timezone.now() - timedelta(days=8)
    StoredBoard.objects.update(verified=long_ago)
    starve(60)
    tasks.verify_boards()
    assert StoredBoard.objects.exclude(verified=long_ago).count() == 1


def test_a_missing_daily_is_made_within_a_budget(guest_api, starve):
    starve(60)
    assert guest_api.get("daily/today/").json() == BUSY


@pytest.mark.parametrize("path", ["/", "/booklet/?answers=on"])
def test_a_page_that_needs_the_solver_asks_for_another_try(client, entries, starve, monkeypatch, path):
    starve(60)
    assert client.get(path).status_code == 503
    monkeypatch.setattr(budgets, "time", time)
    assert client.get(path).status_code == 200


def test_the_dailies_take_the_day_as_an_argument():
    day = date(2040, 1, 2)
    assert dailies.released(day, as_of=dailies.today(), game=Game.PATCHES) is None
    assert dailies.released(day, as_of=day, game=Game.PATCHES).date == day
    assert dailies.days_in_stock(as_of=day - timedelta(1), game=Game.PATCHES) == 1
    assert dailies.archive_gaps(as_of=day + timedelta(1), game=Game.PATCHES)[0] == day - timedelta(1)
    with pytest.raises(Frozen):
        dailies.put(day, approved(1), clock=lambda: day, game=Game.PATCHES)
    dailies.fill_all(Random(1), Budget(-1), as_of=day)
    assert Daily.objects.filter(date=day).count() == 2
