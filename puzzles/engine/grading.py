"""A board's difficulty, from how deep its reasoning goes and how hard its hardest technique is."""

from bisect import bisect_left
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from .board import Game
from .solver import Result, Status
from .steps import Technique

VERSION = 1
"""Stamped on stored boards. Raise it with any change that could move a board's difficulty or score."""


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


DIFFICULTIES = tuple(Difficulty)


class Band(NamedTuple):
    """The greatest depth of each difficulty. Expert has no greatest."""

    easy: int
    medium: int
    hard: int


_BANDS = {
    Game.PATCHES: {36: Band(1, 3, 6), 49: Band(1, 3, 7), 64: Band(1, 4, 8), 100: Band(2, 6, 11)},
    Game.SHIKAKU: {
        25: Band(0, 2, 4),
        36: Band(0, 2, 5),
        49: Band(1, 3, 6),
        64: Band(1, 3, 7),
        100: Band(1, 4, 9),
        144: Band(2, 6, 11),
        196: Band(3, 7, 13),
        300: Band(3, 8, 14),
    },
}


@cache
def band_of(game: Game, cells: int) -> Band:
    bands = _BANDS[game]
    return bands[min(bands, key=lambda size: abs(size - cells))]


def grade(result: Result) -> Difficulty | None:
    """Grade a solved board. One that is not unique, or needs a guess, has no difficulty."""
    hardest, board = result.hardest, result.board
    if result.status is not Status.UNIQUE or hardest is None:
        return None
    by_depth = DIFFICULTIES[bisect_left(band_of(board.game, board.width * board.height), result.depth)]
    if hardest is Technique.CHAIN or (hardest is Technique.LOOK_AHEAD and by_depth is Difficulty.EXPERT):
        return Difficulty.EXPERT
    if hardest.rank > Technique.ONLY_REACH.rank or by_depth is Difficulty.EXPERT:
        return Difficulty.HARD
    return by_depth
