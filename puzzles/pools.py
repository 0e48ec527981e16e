"""The stock of boards for Unlimited and timed runs."""

from contextlib import suppress
from random import Random
from typing import Any

from django.conf import settings
from django.db.models import Count

from . import intake
from .engine.board import Game
from .engine.budget import Budget, OutOfBudget
from .engine.generator import Recipe, Unreachable, generate, generate_plain
from .engine.grading import DIFFICULTIES
from .engine.messages import Message
from .engine.proof import Proven, prove_in_full
from .models import PoolBoard

SIZES = {
    Game.PATCHES: ((6, 6), (7, 7), (8, 8), (10, 10)),
    Game.SHIKAKU: ((5, 5), (6, 6), (7, 7), (8, 8), (10, 10), (14, 14), (20, 15)),
}
OFFERS = {
    (game.value, width, height, difficulty.value): Recipe(game, width, height, difficulty, game is Game.PATCHES)
    for game, sizes in SIZES.items()
    for width, height in sizes
    for difficulty in DIFFICULTIES
}
"""Every size reaches every difficulty."""

_SECONDS_IN_A_REQUEST = 0.8
_WALL_SECONDS_IN_A_REQUEST = 2
_SECONDS_FOR_SURE_WORK = 2  # Proving a stocked board or making a plain one takes milliseconds.
_BATCH = 5


def describe_offers() -> Message:
    sizes = {game: ", ".join(f"{width}×{height}" for width, height in sizes) for game, sizes in SIZES.items()}
    return Message(
        "offers",
        "On offer: Patches at %(patches)s; Shikaku at %(shikaku)s; each in %(difficulties)s.",
        patches=sizes[Game.PATCHES],
        shikaku=sizes[Game.SHIKAKU],
        difficulties=", ".join(DIFFICULTIES),
    )


def deal(recipe: Recipe, rng: Random, budget: Budget | None = None) -> Proven:
    """Return a fresh board: from the pool, or else made now. If that is too slow, a plain one of any difficulty."""
    rows = PoolBoard.objects.filter(**_kind(recipe)).values_list("pk", "code")
    # Trying a few in random order keeps simultaneous deals from all wanting the same row.
    while few := list(rows[:8]):
        for pk, code in rng.sample(few, len(few)):
            if PoolBoard.objects.filter(pk=pk).delete()[0]:
                return prove_in_full(code, Budget(_SECONDS_FOR_SURE_WORK))
    try:
        return generate(recipe, rng, budget or Budget(_SECONDS_IN_A_REQUEST, wall_seconds=_WALL_SECONDS_IN_A_REQUEST))
    except (OutOfBudget, Unreachable):
        return generate_plain(recipe, rng, Budget(_SECONDS_FOR_SURE_WORK))


def levels() -> dict[Recipe, int]:
    rows = PoolBoard.objects.values_list("game", "width", "height", "difficulty").annotate(Count("pk"))
    counts = {row[:4]: row[4] for row in rows}
    return {recipe: counts.get(key, 0) for key, recipe in OFFERS.items()}


def top_up(recipe: Recipe, rng: Random, budget: Budget) -> None:
    """Add boards until the pool is full or the time is up. Runs that overlap overfill by a batch at most."""
    with suppress(OutOfBudget):
        while (missing := settings.POOL_SIZE - PoolBoard.objects.filter(**_kind(recipe)).count()) > 0:
            intake.stock([generate(recipe, rng, budget).code for _ in range(min(missing, _BATCH))])


def _kind(recipe: Recipe) -> dict[str, Any]:
    return {
        "game": recipe.game,
        "width": recipe.width,
        "height": recipe.height,
        "difficulty": recipe.difficulty,
    }
