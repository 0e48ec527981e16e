"""JSON whose clues have an x and a y, as many small solvers write it. They may count from 0 or from 1."""

from contextlib import suppress
from itertools import product
from typing import Any

from puzzles.engine.board import Board, BoardError, Clue, Shape
from puzzles.engine.messages import Message

from .json_board import NUMBER_KEYS, objects, shape_elsewhere, whole
from .reading import Doubt, Reading, quote

_SHAPE_KEYS = ("type", "shape", "kind", "form")
_SHAPES = {
    Shape.FREEFORM: ("", "none", "free", "freeform", "any", "unknown"),
    Shape.SQUARE: ("square",),
    Shape.WIDE: ("wide", "h_rect", "horizontal", "horizontal_rect"),
    Shape.TALL: ("tall", "v_rect", "vertical", "vertical_rect"),
}
_OPEN = Message(
    "xy.open",
    'The clues do not show where "x" and "y" start, or which side is the width. Give "row" and "col", from 0.',
)


def matches(data: dict[str, Any]) -> bool:
    clues = data.get("clues")
    return isinstance(clues, list) and any(
        isinstance(clue, dict) and "x" in clue and "row" not in clue for clue in clues
    )


def read(data: dict[str, Any]) -> Reading:
    clues, sizes = [_clue(item) for item in objects(data, "clues")], _sizes(data)
    boards = []
    for size, first in product(sizes, (0, 1)):
        with suppress(BoardError):
            boards.append(
                Board(*size, tuple(clue._replace(row=clue.row - first, col=clue.col - first) for clue in clues))
            )
    board, *rivals = dict.fromkeys(boards or [Board(*sizes[0], tuple(clues))])
    return Reading(board, doubt=Doubt(_OPEN, rivals, []) if rivals else None)


def _sizes(data: dict[str, Any]) -> list[tuple[int, int]]:
    size = next((data[key] for key in ("grid_size", "gridSize", "size", "grid") if key in data), data)
    if isinstance(size, list) and len(size) == 2:
        one, other = (whole({"size": side}, "size") for side in size)
        return [(one, other), (other, one)]
    sides = data if "width" in data else size if isinstance(size, dict) else {"width": size, "height": size}
    keys = next((pair for pair in (("cols", "rows"), ("columns", "rows"), ("w", "h")) if pair[0] in sides), None)
    width, height = keys or ("width", "height")
    return [(whole(sides, width), whole(sides, height))]


def _clue(item: dict[str, Any]) -> Clue:
    named = next((item[key] for key in _SHAPE_KEYS if key in item), None) or shape_elsewhere(item)
    name = str(named).strip().lower()
    shape = next((shape for shape, names in _SHAPES.items() if name in names), None)
    key = next((key for key in NUMBER_KEYS if key in item), None)
    unknown = [key for key, value in item.items() if key not in ("x", "y", "id") and type(value) is int]
    if not shape or (not key and (unknown or item.keys().isdisjoint(_SHAPE_KEYS))):
        found = quote(name if not shape else next(iter(unknown), item))
        raise BoardError(
            Message(
                "xy.bad_clue", 'A clue has %(found)s. It needs a "value", a "type" such as wide, or both.', found=found
            )
        )
    area = whole(item, key) if key and item[key] not in (None, "", "?") else 0
    return Clue(whole(item, "y"), whole(item, "x"), shape, area or None)
