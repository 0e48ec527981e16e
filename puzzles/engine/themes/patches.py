"""Set a Patches board."""

from collections.abc import Collection
from random import Random

from puzzles.engine.budget import Budget
from puzzles.engine.generator import Recipe, generate
from puzzles.engine.messages import Message
from puzzles.engine.symmetry import is_symmetric

from .themed import Themed

THEMES = ("half-turn",)
TITLES = {"half-turn": Message("title.half_turn", "Half Turn")}


def themes_for(recipe: Recipe) -> list[str]:
    return list(THEMES) if recipe.symmetric else []


def set_board(recipe: Recipe, rng: Random, budget: Budget, *, theme: str | None, avoid: Collection[str]) -> Themed:
    proven = generate(recipe, rng, budget)
    if "half-turn" not in avoid and is_symmetric(proven.board):
        return Themed(proven, "half-turn", "half-turn")
    return Themed(proven)
