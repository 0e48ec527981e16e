"""The daily boards: one of each game for each UTC day, stored, and secret until its day.

Whatever depends on the day takes it as `as_of`. A change takes a `clock`, which it reads last.
"""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta
from random import Random, SystemRandom

from django.db import IntegrityError
from django.utils import timezone

from . import intake, states
from .engine.board import Game
from .engine.budget import Budget, OutOfBudget
from .engine.generator import Recipe, Unreachable, generate
from .engine.themes import Themed, set_board
from .games import GAMES, MAIN_DAILY, traits_of
from .models import Board, Daily, Frozen, State
from .models import first_day as first_day
from .turns import in_turn

DAYS_AHEAD = 30
_SECONDS_TO_MAKE_ONE = 5
_SECONDS_FOR_A_THEME = 2
_THEME_TRIES = 2
_THEME_RESTS = timedelta(days=7)

SIZES = {(side, side) for traits in GAMES.values() for side, _ in traits.week}


def today() -> date:
    return timezone.now().date()


def recipe_for(day: date, *, game: Game) -> Recipe:
    side, difficulty = GAMES[game].week[day.weekday()]
    return Recipe(Game(game), side, side, difficulty, symmetric=GAMES[game].is_symmetric)


def released(day: date, *, as_of: date, game: Game) -> Daily | None:
    """Return the daily of a day that has begun, making it if it is missing."""
    return ensure(day, SystemRandom(), game=game) if first_day(game) <= day <= as_of else None


def ensure(day: date, rng: Random, *, game: Game) -> Daily:
    """Return a day's daily. If it is missing, set one of a theme, or else a plain one: a day must have its board."""
    budget, tries = Budget(_SECONDS_TO_MAKE_ONE + _THEME_TRIES * _SECONDS_FOR_A_THEME), 0
    recipe = recipe_for(day, game=game)
    while not (daily := Daily.objects.select_related("board").filter(date=day, game=game).first()):
        tries += 1
        # The loser of a race rolls back its board with its row, then reads the winner's.
        with suppress(IntegrityError, intake.Duplicate, Unreachable):
            if tries > _THEME_TRIES:
                budget.check()
                _store(day, game, Themed(generate(recipe, rng, budget)))
            else:
                with suppress(OutOfBudget):
                    avoid = themes_near(day, game)
                    _store(day, game, set_board(recipe, rng, Budget(_SECONDS_FOR_A_THEME), avoid=avoid))
    return daily


@in_turn()
def _store(day: date, game: Game, made: Themed) -> None:
    if made.theme not in themes_near(day, game):  # A day nearby may have taken it while this board was being set.
        board = intake.admit(made.proven.code, state=State.PUBLISHED, theme=made.theme, title_key=made.title)
        Daily.objects.create(date=day, game=game.value, board=board)


def themes_near(day: date, game: Game) -> set[str]:
    """The themes of the week before a day and of the week after it."""
    near = Daily.objects.filter(game=game, date__range=(day - _THEME_RESTS, day + _THEME_RESTS)).exclude(date=day)
    return set(near.values_list("board__theme", flat=True)) - {""}


def fill_all(rng: Random, budget: Budget, *, as_of: date) -> bool:
    """Make both games' days to come and then their archives, until the time is up. Say whether any is left."""
    coming = [(day, game) for game in Game for day in coming_gaps(as_of=as_of, game=game)]
    past = [(day, game) for game in Game for day in archive_gaps(as_of=as_of, game=game)]
    gaps = sorted(coming + past, key=lambda gap: (gap[0] < as_of, abs(gap[0] - as_of)))
    return _make(gaps, rng, budget) < len(gaps)


def _make(gaps: list[tuple[date, Game]], rng: Random, budget: Budget) -> int:
    made = 0
    with suppress(OutOfBudget):
        for day, game in gaps:
            ensure(day, rng, game=game)
            made += 1
            budget.check()
    return made


def coming_gaps(*, as_of: date, game: Game) -> list[date]:
    """List the days from today on that should have a board and have none, soonest first."""
    first = first_day(game)
    scheduled = set(Daily.objects.filter(game=game, date__gte=as_of).values_list("date", flat=True))
    days = (as_of + timedelta(ahead) for ahead in range(DAYS_AHEAD + 1))
    return [day for day in days if day not in scheduled and day >= first]


def archive_gaps(*, as_of: date, game: Game) -> list[date]:
    """List the days before today that have no board yet, latest first."""
    stored = set(Daily.objects.filter(game=game, date__lt=as_of).values_list("date", flat=True))
    days = (as_of - timedelta(ago) for ago in range(1, (as_of - first_day(game)).days + 1))
    return [day for day in days if day not in stored]


def days_in_stock(*, as_of: date, game: Game) -> int:
    """Count the days after today that have their board, up to the first gap."""
    scheduled = set(Daily.objects.filter(game=game, date__gt=as_of).values_list("date", flat=True))
    return next(ahead for ahead in range(len(scheduled) + 1) if as_of + timedelta(ahead + 1) not in scheduled)


def departure(day: date, board: Board, *, game: Game) -> str:
    """Say how a board departs from its weekday's rule, if it does."""
    recipe = recipe_for(day, game=game)
    if board.kind != str(recipe):
        return f"{day:%A}s are {recipe}, and this board is {board.kind}."
    return "" if board.symmetric or not recipe.symmetric else "Dailies have symmetric clues, and this board has not."


def repeats(moves: dict[date, Board], *, game: Game) -> list[str]:
    """Say where a theme would come twice within a week, if these days were given these boards."""
    near = Daily.objects.filter(game=game, date__range=(min(moves) - _THEME_RESTS, max(moves) + _THEME_RESTS))
    themes = dict(near.values_list("date", "board__theme")) | {day: board.theme for day, board in moves.items()}
    return [
        f"The daily of {other.day} {other:%B} has the same theme as board {board.pk}: {theme}."
        for day, board in moves.items()
        for other, theme in themes.items()
        if theme and theme == board.theme and other != day and abs(other - day) <= _THEME_RESTS
    ]


def require_fit(day: date, board: Board, game: Game) -> None:
    if (traits := GAMES[game]).is_main_daily:
        return
    if board.game != game:
        raise Frozen(f"The {traits.daily_name} needs a {game.title()} board, which {board} is not.")
    if day < (first := first_day(game)):
        raise Frozen(f"The {traits.daily_name} begins on {first.day} {first:%B %Y}.")


@in_turn()
def put(day: date, board: Board, *, clock: Callable[[], date], game: Game) -> Daily:
    """Give a future day an approved board. The board that it had was never seen, and is approved again."""
    require_fit(day, board, game)
    Board.objects.filter(daily__date=day, daily__game=game).update(state=State.APPROVED)
    states.claim(board)
    daily, _ = Daily.objects.update_or_create(date=day, game=game.value, defaults={"board": board})
    _require_future(day, game, clock)
    return daily


@in_turn()
def withdraw(daily: Daily, *, clock: Callable[[], date]) -> None:
    """Leave a future day to be filled afresh. Its board is approved again."""
    Board.objects.filter(daily=daily).update(state=State.APPROVED)
    Daily.objects.filter(pk=daily.pk).delete()
    _require_future(daily.date, daily.game, clock)


@in_turn()
def swap(first: date, second: date, *, clock: Callable[[], date], game: Game) -> list[Daily]:
    rows = Daily.objects.filter(game=game, date__in=[first, second])
    pair = list(rows)
    if len(pair) != 2:
        raise Frozen("Swapping needs two different days that each have a board.")
    # Both the day and the board are unique, so the rows cannot trade values in place.
    rows.delete()
    swapped = [
        Daily.objects.create(pk=daily.pk, date=daily.date, game=daily.game, board_id=other.board_id)
        for daily, other in zip(pair, reversed(pair), strict=True)
    ]
    _require_future(min(first, second), game, clock)
    return swapped


def _require_future(day: date, game: str, clock: Callable[[], date]) -> None:
    """Asked last in its transaction, so that a change begun before midnight cannot land after it."""
    if day <= clock():
        name = "daily" if game == MAIN_DAILY else traits_of(game).daily_name
        raise Frozen(f"The {name} of {day.day} {day:%B %Y} has been released, and can no longer change.")
