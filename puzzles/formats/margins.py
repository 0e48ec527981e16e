"""Rows and columns with nothing in them at a grid's edge. A spreadsheet adds such, and a board may have them too."""

from itertools import product, takewhile

from puzzles.engine.board import MAX_SIDE, BoardError
from puzzles.engine.messages import Message

from .cells import clues_in

Grid = list[list[str]]
Size = tuple[int, int]


def trim(grid: Grid, *, stated: Size | None = None, under_title: bool = False) -> tuple[Grid, list[str]]:
    """Drop as many as leave the stated size, or else the area that the numbers add up to."""
    width, height, columns = len(grid[0]), len(grid), [list(column) for column in zip(*grid, strict=True)]
    # Spreadsheets add at the end. A person may also leave a gap under a title.
    top, bottom, right = _blank_run(grid) if under_title else 0, _blank_run(grid[::-1]), _blank_run(columns[::-1])
    if bottom == height or not (top or bottom or right):
        return grid, []
    areas = [clue.area for clue in clues_in(grid)]
    total = sum(filter(None, areas)) if all(areas) else 0

    def is_right(across: int, down: int) -> bool:
        return sorted(stated) == sorted((across, down)) if stated else across * down == total

    if is_right(width, height):
        return grid, []
    sizes = [
        (across, down)
        for across, down in product(_lengths(width, right), _lengths(height, top + bottom))
        if is_right(across, down)
    ]
    places = [(row, across, down) for across, down in sizes for row in _starts(height, down, top, bottom)]
    if len(places) > 1:
        raise BoardError(
            Message(
                "text.open_margins",
                "The numbers do not show which of the empty rows and columns at the edges belong to the board. "
                "Write a dot in each empty cell, and remove the rest.",
            )
        )
    if not places:
        return grid, [_counted(f"{width}×{height}")]
    row, across, down = places[0]
    note = Message(
        "text.trimmed",
        "The board was read as %(size)s, without the spare empty rows or columns at its edge.",
        size=f"{across}×{down}",
    )
    return [line[:across] for line in grid[row : row + down]], [note]


def _blank_run(lines: Grid) -> int:
    return sum(1 for _ in takewhile(lambda line: not any(line), lines))


def _lengths(length: int, spare: int) -> range:
    return range(length - spare, min(length, MAX_SIDE) + 1)


def _starts(length: int, kept: int, before: int, after: int) -> range:
    """Where the part that is kept may start. Two places are enough to show that it is open."""
    return range(max(0, length - kept - after), min(before, length - kept) + 1)[:2]


def _counted(size: str) -> Message:
    return Message(
        "text.unsettled_edge",
        "The board was read as %(size)s, counting the empty rows or columns at its edge. "
        "The numbers do not show whether they belong, so remove any that a spreadsheet added.",
        size=size,
    )
