"""The rows of a text grid as a board."""

from puzzles.engine.board import Board, BoardError, check_size
from puzzles.engine.messages import Message, plural

from . import cells
from .cells import Line
from .margins import Size, trim
from .reading import Reading, quote

EXAMPLE = Message(
    "text.example", 'A row looks like "W6 . . 4": a number, a letter (S, W, T, F) or both, and a dot for an empty cell.'
)


def read(rows: list[Line], *, stated: Size | None = None, under_title: bool = False) -> Reading:
    if not rows:
        raise BoardError(Message("text.no_rows", "There are no rows under the size. %(example)s", example=EXAMPLE))
    width = cells.usual_width(rows)
    for row in rows:
        if stray := [cell for cell in row.cells if not cells.is_valid(cell)]:
            raise BoardError(
                Message(
                    "text.bad_cell",
                    "Line %(line)s: %(found)s is not a clue. %(example)s",
                    line=row.number,
                    found=quote(stray[0]),
                    example=EXAMPLE,
                )
            )
        if len(row.cells) != width:
            raise BoardError(
                plural(
                    "text.uneven",
                    "Line %(line)s has %(count)s cell, where other rows have %(width)s. %(example)s",
                    "Line %(line)s has %(count)s cells, where other rows have %(width)s. %(example)s",
                    count=len(row.cells),
                    line=row.number,
                    width=width,
                    example=EXAMPLE,
                )
            )
    grid, notes = trim(_without_frame(rows), stated=stated, under_title=under_title)
    check_size(len(grid[0]), len(grid))
    return Reading(Board(len(grid[0]), len(grid), cells.clues_in(grid)), notes)


def _without_frame(rows: list[Line]) -> list[list[str]]:
    """Drop the empty columns that a separator at the start or the end of every line makes."""
    grid = [row.cells for row in rows]
    start, end = (not any(line[edge] for line in grid) for edge in (0, -1))
    inner = [line[start : len(line) - end] for line in grid]
    if not (start or end) or not inner[0]:
        return grid
    flat = [cell for line in inner for cell in line]
    if all(flat) and any(cells.EMPTY.fullmatch(cell) for cell in flat):
        return inner  # Empty cells are written out here, so a cell with nothing in it is no cell.
    if start and end and all(row.text.strip().startswith("|") for row in rows):
        if any("||" in row.text for row in rows):
            raise BoardError(
                Message(
                    "text.outer_bars",
                    "The outer bars could be a frame or empty columns. Write a dot in each empty cell.",
                )
            )
        return inner
    return grid
