"""What a setter gives back."""

from dataclasses import dataclass

from puzzles.engine.generator import Recipe, Unreachable
from puzzles.engine.messages import Message
from puzzles.engine.proof import Proven


@dataclass(frozen=True, slots=True)
class Themed:
    proven: Proven
    theme: str = ""
    """Empty for a plain board."""
    title: str = ""
    """A key for `title_of`, or empty. Keys are stored, so one is never removed or given another meaning."""


def no_such_board(recipe: Recipe, theme: str) -> Unreachable:
    return Unreachable(
        Message("themes.unreachable", "No %(kind)s board has the theme “%(theme)s”.", kind=recipe.name, theme=theme)
    )
