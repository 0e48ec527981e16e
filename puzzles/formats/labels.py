"""Numbers that name a grid's columns or rows, as pandas and people write them. They look just like clues."""

from dataclasses import replace

from puzzles.engine.messages import Message

from .cells import CLUE, EMPTY
from .margins import Grid
from .reading import Doubt, Reading

_FEWEST = 3
_OPEN = Message(
    "text.labels",
    "The numbers along the edge may be clues, or may name the rows and columns. Remove any that are not clues.",
)


def without(grid: Grid) -> Grid | None:
    """None if there are no such numbers, or no clues but them."""
    has_head = _counts(grid[0]) or _counts(grid[0][1:])
    body = grid[has_head:]
    has_side = _counts([row[0] for row in body])
    bare = [row[has_side:] for row in body]
    has_clues = any(CLUE.fullmatch(cell) and not EMPTY.fullmatch(cell) for row in bare for cell in row)
    return bare if (has_head or has_side) and has_clues else None


def either(as_clues: Reading, as_labels: Reading) -> Reading:
    doubts = [reading.doubt for reading in (as_labels, as_clues) if reading.doubt]
    rivals = [as_labels.board, *(board for doubt in doubts for board in doubt.rivals)]
    return replace(as_clues, doubt=Doubt(_OPEN, rivals, [board for doubt in doubts for board in doubt.last_resorts]))


def _counts(cells: list[str]) -> bool:
    """From 0 or from 1, up or down."""
    found = " ".join(cells).rstrip().split(" ")
    runs = [[str(first + step) for step in range(len(found))] for first in (0, 1)]
    return len(found) >= max(_FEWEST, len(cells) - 1) and (found in runs or found[::-1] in runs)
