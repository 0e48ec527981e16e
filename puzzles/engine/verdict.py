"""What the solver found, in a sentence or two."""

from .board import Board, name_cell
from .budget import Budget, OutOfBudget
from .candidates import candidates_of
from .grading import grade
from .grid import Mask, grid_of, union
from .messages import Message, counted
from .naming import DIFFICULTY_NAMES, name_clue
from .solver import Result, Status


def verdict(result: Result) -> Message:
    if result.overloaded:
        return Message("verdict.busy", "No answer: the server is busy. Try again in a moment.")
    if result.status is Status.GAVE_UP:
        return Message("verdict.gave_up", "No answer: the time or the memory allowed for this board ran out.")
    if result.status is Status.NONE:
        return _why_unsolvable(result.board)
    if result.status is Status.MULTIPLE:
        row, col = grid_of(result.board.width, result.board.height).cells(disputed(result))[0]
        return Message(
            "verdict.several", "Several solutions. Two of them differ at %(cell)s.", cell=name_cell(row, col)
        )
    if difficulty := grade(result):
        return Message(
            "verdict.unique",
            "One solution. %(difficulty)s, score %(score)s.",
            difficulty=DIFFICULTY_NAMES[difficulty],
            score=result.score,
        )
    return Message("verdict.guessing", "One solution, but it needs guessing.")


def disputed(result: Result) -> Mask:
    """Return the cells that two solutions give to different clues."""
    return union(one ^ other for one, other in zip(result.covers[0], result.covers[-1], strict=True))


def _why_unsolvable(board: Board) -> Message:
    grid, cells = grid_of(board.width, board.height), board.width * board.height
    total, unnumbered = (
        sum(clue.area or 0 for clue in board.clues),
        sum(not clue.area for clue in board.clues),
    )
    if total > cells or (total < cells and not unnumbered):
        return counted(
            "verdict.wrong_total",
            "No solution. The numbers total %(total)s and the board has %(count)s cells.",
            count=cells,
            total=total,
        )
    if total + unnumbered > cells:
        return counted(
            "verdict.too_few_left",
            "No solution. The numbers total %(total)s of %(count)s cells, which leaves too few for the other clues.",
            count=cells,
            total=total,
        )
    try:
        candidates = candidates_of(board, Budget(0.3))
    except OutOfBudget:
        return Message("verdict.none", "No solution.")
    for clue, masks in zip(board.clues, candidates, strict=True):
        if not masks:
            return Message(
                "verdict.no_room", "No solution. There is no room for %(clue)s.", clue=name_clue(clue, by_position=True)
            )
    if left_out := grid.all & ~union(map(union, candidates)):
        return Message(
            "verdict.unreached", "No solution. No clue can reach %(cell)s.", cell=name_cell(*grid.cells(left_out)[0])
        )
    return Message("verdict.no_fit", "No solution. Each clue has room, but their patches cannot all fit together.")
