"""The rules. They judge every win, so no stored answer ever does."""

from bisect import bisect_left
from collections.abc import Iterable
from enum import StrEnum

from .board import Board, Clue, Patch
from .grid import grid_of, union


class Rule(StrEnum):
    NO_CLUE = "no_clue"
    SEVERAL_CLUES = "several_clues"
    WRONG_SHAPE = "wrong_shape"
    WRONG_AREA = "wrong_area"


def clues_in(board: Board, patch: Patch) -> list[int]:
    """Return the indexes of the clues inside a patch. They are in reading order, so each row's are one run."""
    left, right, clues = patch.col, patch.col + patch.width, board.clues
    return [
        index
        for row in range(patch.row, patch.row + patch.height)
        for index in range(bisect_left(clues, (row, left)), bisect_left(clues, (row, right)))
    ]


def broken_rule(board: Board, patch: Patch) -> Rule | None:
    inside = clues_in(board, patch)
    if len(inside) != 1:
        return Rule.SEVERAL_CLUES if inside else Rule.NO_CLUE
    return _misfit(board.clues[inside[0]], patch)


def is_solution(board: Board, patches: Iterable[Patch]) -> bool:
    grid, covered = grid_of(board.width, board.height), 0
    clue_at = {grid.cell(clue.row, clue.col): clue for clue in board.clues}
    clue_cells = union(clue_at)
    for patch in patches:
        if not board.contains(patch) or covered & (mask := grid.mask(*patch)):
            return False
        clue = clue_at.get(mask & clue_cells)  # None unless the patch holds exactly one.
        if not clue or _misfit(clue, patch):
            return False
        covered |= mask
    return covered == grid.all


def _misfit(clue: Clue, patch: Patch) -> Rule | None:
    if not clue.shape.allows(patch.height, patch.width):
        return Rule.WRONG_SHAPE
    if clue.area not in (None, patch.area):
        return Rule.WRONG_AREA
    return None
