"""The stock of boards for Unlimited, timed runs and races."""

import math
from contextlib import suppress
from random import Random
from typing import Any

from django.conf import settings
from django.db.models import Count

from . import intake
from .engine.board import Game
from .engine.budget import Budget, OutOfBudget, Overloaded
from .engine.generator import Recipe, Unreachable, generate
from .engine.grading import DIFFICULTIES, Difficulty
from .engine.messages import Message
from .engine.proof import prove_in_full
from .engine.themes import Themed, set_board
from .games import GAMES, GIANTS
from .models import PoolBoard

OFFERS = {
    (game.value, width, height, difficulty.value): Recipe(game, width, height, difficulty, traits.is_symmetric)
    for game, traits in GAMES.items()
    for width, height in traits.sizes
    for difficulty in DIFFICULTIES
}
"""Every size reaches every difficulty."""

_SECONDS_IN_A_REQUEST = 5  # Most take under one.
_WALL_SECONDS_IN_A_REQUEST = 12
_SECONDS_FOR_A_THEME = 0.025  # Most come sooner, but a few take far longer than the generator would.
_SECONDS_FOR_SURE_WORK = 2  # Proving a stocked board takes milliseconds.
_BATCH = 5
_BOARDS_TO_A_GIANT = 5  # One takes long to make, and far longer to play.


def describe_offers() -> Message:
    sizes = {game: ", ".join(f"{width}×{height}" for width, height in its.sizes) for game, its in GAMES.items()}
    return Message(
        "offers",
        "On offer: Patches at %(patches)s; Shikaku at %(shikaku)s; each in %(difficulties)s.",
        patches=sizes[Game.PATCHES],
        shikaku=sizes[Game.SHIKAKU],
        difficulties=", ".join(DIFFICULTIES),
    )


def deal_titled(recipe: Recipe, rng: Random, budget: Budget | None = None) -> Themed:
    """Return a fresh board of just that kind: from the pool, or else made now. Raises `Overloaded` if that is too slow.

    The pool keeps a board's title, but not the name of its theme.
    """
    return _take(recipe, rng) or _make_now(recipe, rng, budget)


def deal_spare(recipe: Recipe, rng: Random) -> Themed:
    """Return a board that nobody is waiting for. Half of each pool is left for those who are, and no giant is made."""
    is_plentiful = 2 * (PoolBoard.objects.filter(**_kind(recipe)).count() - 1) >= capacity(recipe)
    if is_plentiful and (stocked := _take(recipe, rng)):
        return stocked
    if is_giant(recipe):
        raise Overloaded
    return _make_now(recipe, rng, None)


def _make_now(recipe: Recipe, rng: Random, budget: Budget | None) -> Themed:
    whole = budget or Budget(_SECONDS_IN_A_REQUEST, wall_seconds=_WALL_SECONDS_IN_A_REQUEST)
    try:
        if is_giant(recipe):
            return set_board(recipe, rng, whole)
        if _is_quick_to_set(recipe):
            with suppress(OutOfBudget, Unreachable):
                return set_board(recipe, rng, budget or Budget(_SECONDS_FOR_A_THEME))
        return Themed(generate(recipe, rng, whole))
    except (OutOfBudget, Unreachable):
        raise Overloaded from None


def is_giant(recipe: Recipe) -> bool:
    return (recipe.width, recipe.height) in GIANTS


def capacity(recipe: Recipe) -> int:
    size: int = settings.POOL_SIZE
    return math.ceil(size / _BOARDS_TO_A_GIANT) if is_giant(recipe) else size


def levels() -> dict[Recipe, int]:
    rows = PoolBoard.objects.values_list("game", "width", "height", "difficulty").annotate(Count("pk"))
    counts = {row[:4]: row[4] for row in rows}
    return {recipe: counts.get(key, 0) for key, recipe in OFFERS.items()}


def top_up(recipe: Recipe, rng: Random, budget: Budget) -> None:
    """Add boards until the pool is full or the time is up. Runs that overlap overfill by a batch at most."""
    batch = 1 if is_giant(recipe) else _BATCH  # A batch is lost if time runs out in the middle of it.
    with suppress(OutOfBudget):
        while (missing := capacity(recipe) - PoolBoard.objects.filter(**_kind(recipe)).count()) > 0:
            intake.stock([set_board(recipe, rng, budget) for _ in range(min(missing, batch))])


def _take(recipe: Recipe, rng: Random) -> Themed | None:
    rows = PoolBoard.objects.filter(**_kind(recipe)).values_list("pk", "code", "title_key")
    # Trying a few in random order keeps simultaneous deals from all wanting the same row.
    while few := list(rows[:8]):
        for pk, code, title in rng.sample(few, len(few)):
            if PoolBoard.objects.filter(pk=pk).delete()[0]:
                return Themed(prove_in_full(code, Budget(_SECONDS_FOR_SURE_WORK)), title=title)
    return None


def _is_quick_to_set(recipe: Recipe) -> bool:
    """Whether a themed board usually comes as soon as the generator's. Those of a timed run do."""
    return GAMES[recipe.game].has_shapes and recipe.width <= 8 and recipe.difficulty is not Difficulty.EXPERT


def _kind(recipe: Recipe) -> dict[str, Any]:
    return {
        "game": recipe.game,
        "width": recipe.width,
        "height": recipe.height,
        "difficulty": recipe.difficulty,
    }
