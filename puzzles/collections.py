"""The numbered collections. frontend/static/game/collections.js is the browser's table."""

from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _

from .engine.board import Game


class Traits(NamedTuple):
    section: str
    """Its name in addresses."""
    game: Game | None
    """None for both."""
    name: Any
    numbered: Any
    about: Any
    no_such_board: Any


COLLECTIONS = {
    "catalog": Traits(
        "catalog",
        Game.PATCHES,
        _("Catalog"),
        _("Catalog No. %(number)s"),
        _("Hundreds of Patches puzzles in four sizes, each with one solution and no guessing."),
        _("The catalog has no board %(number)s."),
    ),
    "library": Traits(
        "shikaku",
        Game.SHIKAKU,
        _("Shikaku"),
        _("Shikaku No. %(number)s"),
        _("A library of Shikaku puzzles from small to huge, each with one solution and no guessing."),
        _("The library has no board %(number)s."),
    ),
    "masters": Traits(
        "masters",
        None,
        _("Masters"),
        _("Masters No. %(number)s"),
        _("The hardest Patches and Shikaku puzzles here, each with one solution and no guessing."),
        _("Masters has no board %(number)s."),
    ),
}
GAME_OF = {name: traits.game for name, traits in COLLECTIONS.items() if traits.game}
"""Of those that hold one game."""
