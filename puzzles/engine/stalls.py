"""How often the three simplest techniques stall on a board."""

from typing import NamedTuple

from .board import Board
from .budget import NO_TIME_LIMIT, Budget
from .position import Position
from .steps import Technique
from .techniques import apply, area_count, deduce, look_ahead, up_to

_SIMPLEST = up_to(Technique.SHARED_CELLS)


class Stalls(NamedTuple):
    rounds: int
    separate: int
    """Those with a patch placed since the one before."""
    left_open: float
    """The share of clues that are open at a stall, summed over the separate ones."""


def stalls_of(board: Board, budget: Budget = NO_TIME_LIMIT) -> Stalls | None:
    """At each stall, make every deduction that counts an area or looks one patch ahead. None if that is not enough.

    The board must have a solution.
    """
    position, opens = Position(board, budget), []
    deduce(position, budget, _SIMPLEST)
    while position.open:
        opens.append(len(position.open))
        before = position.count_candidates()
        for wave in filter(None, (area_count(position, budget), look_ahead(position, budget))):
            apply(position, wave)
        if position.count_candidates() == before:
            return None
        deduce(position, budget, _SIMPLEST)
    return Stalls(len(opens), len(set(opens)), sum(set(opens)) / len(board.clues))
