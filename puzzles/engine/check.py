"""Check: which of a player's patches and marks are wrong, and the position that the rest leave."""

from collections.abc import Sequence
from typing import NamedTuple

from .board import Board, BoardError, Patch
from .budget import Budget
from .grid import Mask, grid_of
from .messages import Message
from .position import Contradiction, Position
from .rules import broken_rule, clues_in
from .search import Cover, search
from .steps import Technique
from .techniques import deduce, up_to

NO_SOLUTION = Message("no_solution", "The board has no solution.")


class Unsolvable(BoardError):
    """There is nothing to compare the player's work with."""


class Mark(NamedTuple):
    """A cell that the player has given to a clue, which is named by its index."""

    row: int
    col: int
    clue: int


class Checked(NamedTuple):
    wrong: list[Patch]
    wrong_marks: list[Mark]
    position: Position
    """With the right patches placed and the right marks honoured."""
    solution: Cover
    """One that agrees with the position."""


class _Claim(NamedTuple):
    clue: int
    cells: Mask
    whole: bool

    def allows(self, candidate: Mask) -> bool:
        return candidate == self.cells if self.whole else candidate & self.cells == self.cells


def check_placement(board: Board, patches: Sequence[Patch], marks: Sequence[Mark]) -> None:
    """Refuse what no page could have drawn."""
    grid, covered = grid_of(board.width, board.height), 0
    for patch in patches:
        if not board.contains(patch):
            raise BoardError(
                Message(
                    "patch_off_board",
                    "The patch %(patch)s is not on the %(size)s board.",
                    patch=str(list(patch)),
                    size=board.size,
                )
            )
        if covered & grid.mask(*patch):
            raise BoardError(Message("patch_overlaps", "The patch %(patch)s overlaps another.", patch=str(list(patch))))
        covered |= grid.mask(*patch)
    for mark in marks:
        if not (board.contains(Patch(mark.row, mark.col, 1, 1)) and 0 <= mark.clue < len(board.clues)):
            raise BoardError(
                Message(
                    "bad_mark",
                    "The mark %(mark)s names a cell or a clue that the board does not have.",
                    mark=str(list(mark)),
                )
            )


def check(board: Board, patches: Sequence[Patch], marks: Sequence[Mark], budget: Budget) -> Checked:
    """Keep everything if some solution does. Otherwise keep, in order, all that can stand together."""
    check_placement(board, patches, marks)
    try:
        position = Position(board, budget)
    except Contradiction:
        raise Unsolvable(NO_SOLUTION) from None
    grid = position.grid
    claims: dict[Patch | Mark, _Claim] = {
        patch: _Claim(clues_in(board, patch)[0], grid.mask(*patch), True)
        for patch in patches
        if not broken_rule(board, patch)
    }
    claims |= {mark: _Claim(mark.clue, grid.cell(mark.row, mark.col), False) for mark in marks}

    kept = list(claims.values())
    if not (solution := _solution_with(position, kept, budget)):
        kept, solution = _most_that_stand(position, kept, budget)
    _honour(position, kept, budget)
    right = set(kept)
    return Checked(
        [patch for patch in patches if claims.get(patch) not in right],
        [mark for mark in marks if claims[mark] not in right],
        position,
        solution,
    )


def _most_that_stand(start: Position, claims: list[_Claim], budget: Budget) -> tuple[list[_Claim], Cover]:
    if not (solution := _solution_with(start, [], budget)):
        raise Unsolvable(NO_SOLUTION)
    narrowed = start.copy()
    deduce(narrowed, budget, up_to(Technique.SHARED_CELLS))
    kept: list[_Claim] = []
    for claim in claims:
        budget.check()
        if claim.allows(solution[claim.clue]):
            kept.append(claim)
        elif any(map(claim.allows, narrowed.candidates[claim.clue])) and (
            other := _solution_with(start, [*kept, claim], budget)
        ):
            kept, solution = [*kept, claim], other
    return kept, solution


def _solution_with(start: Position, claims: list[_Claim], budget: Budget) -> Cover:
    position = start.copy()
    try:
        _honour(position, claims, budget)
        deduce(position, budget, up_to(Technique.SHARED_CELLS))
    except Contradiction:
        return []
    covers = search(position, budget, count_to=1)[1]
    return covers[0] if covers else []


def _honour(position: Position, claims: list[_Claim], budget: Budget) -> None:
    for claim in claims:
        budget.check()
        position.keep(claim.clue, list(filter(claim.allows, position.candidates[claim.clue])))
    position.settle([claim.clue for claim in claims if claim.whole])
    position.reserve((claim.clue, claim.cells) for claim in claims if not claim.whole)
