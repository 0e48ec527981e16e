"""The daily board: one for each UTC day, stored, and secret until its day.

Whatever depends on the day takes it as `as_of`, and reads the clock only when that is left out.
"""

from contextlib import suppress
from datetime import date, timedelta
from random import Random, SystemRandom

from django.conf import settings
from django.db import IntegrityError
from django.utils import timezone

from . import intake, states
from .engine.board import Game
from .engine.budget import NO_TIME_LIMIT, Budget, OutOfBudget
from .engine.generator import Recipe, generate
from .engine.grading import Difficulty
from .models import Board, Daily, Frozen, State
from .turns import in_turn

DAYS_AHEAD = 30
_SECONDS_TO_MAKE_ONE = 5

_MEDIUM, _HARD = Difficulty.MEDIUM, Difficulty.HARD
_WEEK = [(6, _MEDIUM), (6, _MEDIUM), (7, _MEDIUM), (7, _MEDIUM), (8, _MEDIUM), (7, _HARD), (8, _HARD)]


def today() -> date:
    return timezone.now().date()


def recipe_for(day: date) -> Recipe:
    side, difficulty = _WEEK[day.weekday()]
    return Recipe(Game.PATCHES, side, side, difficulty, symmetric=True)


def released(day: date, *, as_of: date | None = None) -> Daily | None:
    """Return the daily of a day that has begun, making it if it is missing."""
    return ensure(day, SystemRandom()) if settings.LAUNCH_DATE <= day <= (as_of or today()) else None


def ensure(day: date, rng: Random) -> Daily:
    budget = Budget(_SECONDS_TO_MAKE_ONE)
    while not (daily := Daily.objects.select_related("board").filter(date=day).first()):
        code = generate(recipe_for(day), rng, budget).code
        # The loser of a race rolls back its board with its row, then reads the winner's.
        with suppress(IntegrityError, intake.Duplicate), in_turn():
            Daily.objects.create(date=day, board=intake.admit(code, state=State.PUBLISHED))
    return daily


def schedule_ahead(rng: Random, budget: Budget = NO_TIME_LIMIT, *, as_of: date | None = None) -> None:
    """Make the coming days' boards, soonest first, until the time is up."""
    start = as_of or today()
    scheduled = set(Daily.objects.filter(date__gte=start).values_list("date", flat=True))
    with suppress(OutOfBudget):
        for day in (start + timedelta(ahead) for ahead in range(DAYS_AHEAD + 1)):
            if day not in scheduled and day >= settings.LAUNCH_DATE:
                ensure(day, rng)
                budget.check()


def archive_gaps(*, as_of: date | None = None) -> list[date]:
    """List the days before today that have no board yet, latest first."""
    start = as_of or today()
    stored = set(Daily.objects.filter(date__lt=start).values_list("date", flat=True))
    days = (start - timedelta(ago) for ago in range(1, (start - settings.LAUNCH_DATE).days + 1))
    return [day for day in days if day not in stored]


def fill_archive(rng: Random, budget: Budget, *, as_of: date | None = None) -> None:
    """Make past days' boards until the time is up. One made after a backup would be another board after a restore."""
    with suppress(OutOfBudget):
        for day in archive_gaps(as_of=as_of):
            ensure(day, rng)
            budget.check()


def days_in_stock(*, as_of: date | None = None) -> int:
    """Count the days after today that have their board, up to the first gap."""
    start = as_of or today()
    scheduled = set(Daily.objects.filter(date__gt=start).values_list("date", flat=True))
    return next(ahead for ahead in range(len(scheduled) + 1) if start + timedelta(ahead + 1) not in scheduled)


def departure(day: date, board: Board) -> str:
    """Say how a board departs from its weekday's rule, if it does."""
    recipe = recipe_for(day)
    if board.kind != str(recipe):
        return f"{day:%A}s are {recipe}, and this board is {board.kind}."
    return "" if board.symmetric else "Dailies have symmetric clues, and this board has not."


@in_turn()
def put(day: date, board: Board, *, as_of: date | None = None) -> Daily:
    """Give a future day an approved board. The board that it had was never seen, and is approved again."""
    Board.objects.filter(daily__date=day).update(state=State.APPROVED)
    states.claim(board)
    daily, _ = Daily.objects.update_or_create(date=day, defaults={"board": board})
    _require_future(day, as_of)
    return daily


@in_turn()
def withdraw(daily: Daily, *, as_of: date | None = None) -> None:
    """Leave a future day to be filled afresh. Its board is approved again."""
    Board.objects.filter(daily=daily).update(state=State.APPROVED)
    Daily.objects.filter(pk=daily.pk).delete()
    _require_future(daily.date, as_of)


@in_turn()
def swap(first: date, second: date, *, as_of: date | None = None) -> list[Daily]:
    pair = list(Daily.objects.filter(date__in=[first, second]))
    if len(pair) != 2:
        raise Frozen("Swapping needs two different days that each have a board.")
    # Both columns are unique, so the rows cannot trade values in place.
    Daily.objects.filter(date__in=[first, second]).delete()
    swapped = [
        Daily.objects.create(pk=daily.pk, date=daily.date, board_id=other.board_id)
        for daily, other in zip(pair, reversed(pair), strict=True)
    ]
    _require_future(min(first, second), as_of)
    return swapped


def _require_future(day: date, as_of: date | None) -> None:
    """Asked last in its transaction, so that a change begun before midnight cannot land after it."""
    if day <= (as_of or today()):
        raise Frozen(f"The daily of {day.day} {day:%B %Y} has been released, and can no longer change.")
