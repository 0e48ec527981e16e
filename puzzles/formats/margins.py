"""Rows and columns with nothing in them. A spreadsheet adds such and drops them, and a board may have them too."""

from collections.abc import Iterator
from itertools import product, takewhile
from typing import NamedTuple

from puzzles.engine.board import MAX_SIDE, Board, Clue, check_size
from puzzles.engine.messages import Message

from .cells import clues_in
from .reading import Doubt, Reading

Grid = list[list[str]]
Size = tuple[int, int]

_MOST_SPARE = 4
"""A board has no more empty rows than this along one edge."""
_MOST_LOST = 3
_OPEN = Message(
    "text.open_margins",
    "The clues do not show which of the empty rows and columns belong to the board. "
    "Write a dot in each empty cell, and remove the rest.",
)


class Edges(NamedTuple):
    """What is known of a grid's surroundings."""

    stated: Size | None = None
    words_above: bool = False
    """A line of words as wide as a row stood there, and may have been one."""
    words_below: bool = False
    ends_at_last_clue: bool = False
    """As a workbook does, which stores no empty cell."""


def read(grid: Grid, edges: Edges) -> Reading:
    """Return the board as it is written, with its rivals."""
    clues, width, height = clues_in(grid), len(grid[0]), len(grid)
    if not clues:
        check_size(width, height)
        return Reading(Board(width, height, clues))
    if edges.stated and sorted(edges.stated) == sorted((width, height)):
        return Reading(Board(width, height, clues))
    across = _spans([list(column) for column in zip(*grid, strict=True)])
    down = _spans(grid)
    if edges.words_below:
        down += [(start, height + 1) for start in dict.fromkeys(start for start, _ in down)]
    if edges.ends_at_last_clue:
        across, down = _longer(across, max(width, height)), _longer(down, max(width, height))
    boxes = list(product(across, down))
    likely = [box for box in boxes if edges.ends_at_last_clue or not _only_drops_a_first_column(box)]
    # Words above are nearly always a title.
    unlikely = boxes + [(cols, (-1, end)) for cols, (_, end) in boxes if edges.words_above]
    boards, last_resorts = (list(_boards(clues, each, edges.stated)) for each in (likely, unlikely))
    if not edges.stated:
        boards += _without_a_row(grid, boards[:1])
    if not (boards := boards or last_resorts):
        check_size(width, height)
        return Reading(Board(width, height, clues))
    first, *rivals = dict.fromkeys(boards)
    is_doubtful = rivals or set(last_resorts) - {first}
    trimmed = Message("text.trimmed", "The board was read as %(size)s, without its spare empty cells.", size=first.size)
    notes: list[str] = [trimmed] if edges.stated else []
    return Reading(first, notes, doubt=Doubt(_OPEN, rivals, last_resorts) if is_doubtful else None)


Span = tuple[int, int]
Box = tuple[Span, Span]


def _spans(lines: Grid) -> list[Span]:
    """Where the board may start and end along one axis. The whole comes first."""
    before, after = (sum(1 for _ in takewhile(lambda line: not any(line), each)) for each in (lines, lines[::-1]))
    starts = [0, *range(max(1, before - _MOST_SPARE), before + 1)]
    ends = [len(lines), *range(len(lines) - after, min(len(lines), len(lines) - after + _MOST_SPARE + 1))]
    return list(product(starts, ends))


def _longer(spans: list[Span], square: int) -> list[Span]:
    """With the empty lines at the end, which a workbook does not store."""
    longer = [(start, end + lost) for start, end in spans for lost in range(_MOST_LOST + 1)]
    return list(dict.fromkeys([*spans, (0, square), *longer]))


def _only_drops_a_first_column(box: Box) -> bool:
    """Few programs put a separator first, but for a sheet that starts at B2. And most boards are square."""
    (left, right), (top, bottom) = box
    return left > 0 and top == 0 and right - left != bottom


def _boards(clues: tuple[Clue, ...], boxes: list[Box], stated: Size | None) -> Iterator[Board]:
    for (left, right), (top, bottom) in boxes:
        size = right - left, bottom - top
        if max(size) <= MAX_SIDE and (not stated or sorted(size) == sorted(stated)):
            yield Board(*size, tuple(Clue(row - top, col - left, shape, area) for row, col, shape, area in clues))


def _without_a_row(grid: Grid, written: list[Board]) -> Iterator[Board]:
    """An empty row in the middle may be a slip too."""
    for board, row in product(written, range(1, len(grid) - 1)):
        if not any(grid[row]) and board.height == len(grid):
            clues = tuple(clue._replace(row=clue.row - (clue.row > row)) for clue in board.clues)
            yield Board(board.width, board.height - 1, clues)
