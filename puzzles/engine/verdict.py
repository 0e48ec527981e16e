"""What the solver found, in a sentence or two."""

from .board import Board, name_cell
from .budget import Budget, OutOfBudget
from .candidates import candidates_of
from .grading import grade
from .grid import Mask, grid_of, union
from .hints.sentences import name_clue
from .solver import Result, Status


def verdict(result: Result) -> str:
    if result.status is Status.GAVE_UP:
        return "No answer: the time or the memory allowed for this board ran out."
    if result.status is Status.NONE:
        return f"No solution. {_cause(result.board)}".strip()
    if result.status is Status.MULTIPLE:
        row, col = grid_of(result.board.width, result.board.height).cells(disputed(result))[0]
        return f"Several solutions. Two of them differ at {name_cell(row, col)}."
    if difficulty := grade(result):
        return f"One solution. {difficulty.title()}, score {result.score}."
    return "One solution, but it needs guessing."


def disputed(result: Result) -> Mask:
    """Return the cells that two solutions give to different clues."""
    return union(one ^ other for one, other in zip(result.covers[0], result.covers[-1], strict=True))


def _cause(board: Board) -> str:
    grid, cells = grid_of(board.width, board.height), board.width * board.height
    total, unnumbered = (
        sum(clue.area or 0 for clue in board.clues),
        sum(not clue.area for clue in board.clues),
    )
    if total > cells or (total < cells and not unnumbered):
        return f"The numbers total {total} and the board has {cells} cells."
    if total + unnumbered > cells:
        return f"The numbers total {total} of {cells} cells, which leaves too few for the other clues."
    try:
        candidates = candidates_of(board, Budget(0.3))
    except OutOfBudget:
        return ""
    for clue, masks in zip(board.clues, candidates, strict=True):
        if not masks:
            return f"There is no room for {name_clue(clue, by_position=True)}."
    if left_out := grid.all & ~union(map(union, candidates)):
        return f"No clue can reach {name_cell(*grid.cells(left_out)[0])}."
    return "Each clue has room, but their patches cannot all fit together."
