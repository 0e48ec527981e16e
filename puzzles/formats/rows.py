"""The rows of a text grid as a board."""

from puzzles.engine.board import BoardError
from puzzles.engine.messages import Message, plural

from . import cells, labels, margins
from .cells import Line
from .reading import Reading, quote

EXAMPLE = Message(
    "text.example", 'A row looks like "W6 . . 4": a number, a letter (S, W, T, F) or both, and a dot for an empty cell.'
)


def read(rows: list[Line], edges: margins.Edges) -> Reading:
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
    reading = margins.read(_without_frame([row.cells for row in rows], rows), edges)
    if not edges.stated and (bare := labels.without([row.cells for row in rows])):
        return labels.either(reading, margins.read(_without_frame(bare, rows), edges))
    return reading


def _without_frame(grid: margins.Grid, rows: list[Line]) -> margins.Grid:
    """Drop the empty columns that a separator at the start or the end of every line makes."""
    if _are_written_out(filled := [line for line in grid if any(line)]):
        grid = filled
    start, end = (not any(line[edge] for line in grid) for edge in (0, -1))
    inner = [line[start : len(line) - end] for line in grid]
    if not (start or end) or not inner[0]:
        return grid
    if _are_written_out(filled := [line for line in inner if any(line)]):
        return filled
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


def _are_written_out(grid: list[list[str]]) -> bool:
    """Whether empty cells have a sign, so that a cell with nothing in it is no cell."""
    flat = [cell for line in grid for cell in line]
    return all(flat) and any(cells.EMPTY.fullmatch(cell) for cell in flat)
