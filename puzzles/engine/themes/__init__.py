"""Set boards that start from an idea. Like the generator's, each goes through `prove`."""

from collections.abc import Collection
from random import Random
from typing import Protocol

from puzzles.engine.board import Game
from puzzles.engine.budget import NO_TIME_LIMIT, Budget
from puzzles.engine.generator import Recipe
from puzzles.engine.messages import Message

from . import patches, shikaku
from .themed import Themed

__all__ = ["THEMES", "Themed", "set_board", "themes_for", "title_of"]


class _Setter(Protocol):
    """A game's module."""

    THEMES: tuple[str, ...]
    TITLES: dict[str, Message]

    def themes_for(self, recipe: Recipe) -> list[str]: ...

    def set_board(
        self, recipe: Recipe, rng: Random, budget: Budget, *, theme: str | None, avoid: Collection[str]
    ) -> Themed: ...


_SETTERS: dict[Game, _Setter] = {Game.PATCHES: patches, Game.SHIKAKU: shikaku}
_TITLES: dict[str, Message] = {key: title for setter in _SETTERS.values() for key, title in setter.TITLES.items()}

THEMES: tuple[str, ...] = tuple(dict.fromkeys(name for setter in _SETTERS.values() for name in setter.THEMES))


def set_board(
    recipe: Recipe,
    rng: Random,
    budget: Budget = NO_TIME_LIMIT,
    *,
    theme: str | None = None,
    avoid: Collection[str] = (),
) -> Themed:
    """Make one proven board of a theme, or else of any that is offered and not in `avoid`.

    The same seed gives the same board. Raises `Unreachable` or `OutOfBudget`, as `generate` does.
    """
    return _SETTERS[recipe.game].set_board(recipe, rng, budget, theme=theme, avoid=avoid)


def themes_for(recipe: Recipe) -> list[str]:
    """List the themes offered at a size and difficulty. Where there are none, `set_board` makes a plain board."""
    return _SETTERS[recipe.game].themes_for(recipe)


def title_of(key: str) -> Message | None:
    return _TITLES.get(key)
