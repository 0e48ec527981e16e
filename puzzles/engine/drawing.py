"""A setter's drawing: the patches that they have in mind, which may cover only part of the board."""

from contextlib import suppress

from .board import Board, BoardError, Patch
from .budget import Budget
from .check import Unsolvable, check
from .messages import Message
from .position import Position
from .rules import Rule, broken_rule, clues_in, is_solution
from .search import search


def completed(board: Board, drawn: list[Patch], budget: Budget, *, must_keep: bool) -> list[Patch]:
    """Return a solution with the drawn patches in it. Unless it must keep them all, it has those that can stand."""
    if is_solution(board, drawn):
        return drawn
    try:
        lost = _lost(board, drawn, budget, must_keep)
    except Unsolvable:
        raise Unsolvable(
            Message("make_unique.no_solution", "The board has no solution, so more information cannot help.")
        ) from None
    if lost and must_keep:
        raise BoardError(_why_lost(board, lost[0], budget))
    position = Position(board, budget)
    for patch in set(drawn) - set(lost):
        position.keep(clues_in(board, patch)[0], [position.grid.mask(*patch)])
    solutions = [list(map(position.grid.patch, cover)) for cover in search(position, budget, count_to=2)[1]]
    return min(solutions, key=lambda patches: sum(patch.area == 1 for patch in patches))


def _lost(board: Board, drawn: list[Patch], budget: Budget, must_keep: bool) -> list[Patch]:
    if must_keep:
        return check(board, drawn, [], budget).wrong
    with suppress(BoardError):
        return check(board, drawn, [], budget).wrong
    check(board, [], [], budget)  # Either this fails too, or the patches overlap or leave the board and are no drawing.
    return drawn


def _why_lost(board: Board, patch: Patch, budget: Budget) -> Message:
    row, column = patch.row + 1, patch.col + 1
    match broken_rule(board, patch):
        case Rule.NO_CLUE:
            return Message(
                "drawing.no_clue",
                "Your patch at row %(row)s, column %(column)s has no clue. Give it one, or erase it.",
                row=row,
                column=column,
            )
        case Rule.SEVERAL_CLUES:
            return Message(
                "drawing.several_clues",
                "Your patch at row %(row)s, column %(column)s has more than one clue. Erase all but one.",
                row=row,
                column=column,
            )
        case Rule.WRONG_SHAPE | Rule.WRONG_AREA:
            return Message(
                "drawing.misfit",
                "Your patch at row %(row)s, column %(column)s does not fit its clue. Change one of them.",
                row=row,
                column=column,
            )
    if check(board, [patch], [], budget).wrong:
        return Message(
            "drawing.in_no_solution",
            "With your patch at row %(row)s, column %(column)s, the other clues cannot fill the rest of the board. "
            "Add a clue, or change the patch.",
            row=row,
            column=column,
        )
    return Message(
        "drawing.not_together",
        "No solution has your patch at row %(row)s, column %(column)s together with your other patches. "
        "Add a clue, or change a patch.",
        row=row,
        column=column,
    )
