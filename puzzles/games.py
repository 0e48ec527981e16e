"""What differs between the two games, outside the engine. frontend/static/game/games.js is the browser's table."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from .engine.board import Game
from .engine.grading import Difficulty

_MEDIUM, _HARD = Difficulty.MEDIUM, Difficulty.HARD
GIANTS = ((25, 25), (30, 30))


@dataclass(frozen=True)
class Traits:
    has_shapes: bool
    is_symmetric: bool
    """Whether the clues of its dealt boards and dailies are."""
    sizes: tuple[tuple[int, int], ...]
    """Those that are dealt."""
    least_printed_cell_mm: float
    """In a cell of this size, its digits are 7 pt."""

    collection: str

    week: tuple[tuple[int, Difficulty], ...]
    """Each daily's side and difficulty, from Monday."""
    is_main_daily: bool
    """The main one began at the launch, takes a board of either game, and goes without the game's name."""
    prefix: str
    path: str
    """What follows /daily/ and /archive/ in its addresses."""

    name: Any
    daily_name: str
    """For the admin, which is in English."""
    numbered_daily: Any
    archive: Any
    about_archive: Any
    dailies_begin: Any

    def route(self, name: str) -> str:
        """The name of its route for `today`, `daily` or `archive`."""
        return self.prefix + name

    def key(self, name: str) -> str:
        """Where a save or a file holds its daily's `date` or `number`."""
        return self.prefix + name


GAMES = {
    Game.PATCHES: Traits(
        has_shapes=True,
        is_symmetric=True,
        sizes=((6, 6), (7, 7), (8, 8), (10, 10)),
        least_printed_cell_mm=8,
        collection="catalog",
        week=((6, _MEDIUM), (6, _MEDIUM), (7, _MEDIUM), (7, _MEDIUM), (8, _MEDIUM), (7, _HARD), (8, _HARD)),
        is_main_daily=True,
        prefix="",
        path="",
        name=pgettext_lazy("game", "Patches"),
        daily_name="Daily",
        numbered_daily=_("Daily No. %(number)s"),
        archive=_("Archive"),
        about_archive=_("Every daily Patches puzzle since the first, free to play."),
        dailies_begin=_("The dailies begin on %(date)s."),
    ),
    Game.SHIKAKU: Traits(
        has_shapes=False,
        is_symmetric=False,
        sizes=((5, 5), (6, 6), (7, 7), (8, 8), (10, 10), (14, 14), (20, 15), *GIANTS),
        least_printed_cell_mm=5.2,
        collection="library",
        week=((7, _MEDIUM), (8, _MEDIUM), (9, _MEDIUM), (10, _MEDIUM), (10, _HARD), (12, _HARD), (14, _HARD)),
        is_main_daily=False,
        prefix="shikaku_",
        path="shikaku/",
        name=_("Shikaku"),
        daily_name="Shikaku daily",
        numbered_daily=_("Shikaku Daily No. %(number)s"),
        archive=_("Shikaku archive"),
        about_archive=_("Every daily Shikaku since the first, free to play."),
        dailies_begin=_("The Shikaku dailies begin on %(date)s."),
    ),
}
MAIN_DAILY = next(game for game, traits in GAMES.items() if traits.is_main_daily)


def traits_of(game: str) -> Traits:
    return GAMES[Game(game)]
