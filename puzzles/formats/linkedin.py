"""LinkedIn's board JSON."""

from typing import Any

from puzzles.engine.board import Board, BoardError, Clue, Shape, check_size
from puzzles.engine.messages import Message

from .json_board import objects, whole
from .reading import quote

_SHAPES = {
    "SQUARE": Shape.SQUARE,
    "HORIZONTAL_RECT": Shape.WIDE,
    "VERTICAL_RECT": Shape.TALL,
    "UNKNOWN": Shape.FREEFORM,
}


def find(data: dict[str, Any]) -> dict[str, Any] | None:
    inner = data.get("patchesGamePuzzle", data)
    return inner if isinstance(inner, dict) and "clueCells" in inner else None


def read(data: dict[str, Any]) -> Board:
    width, height = whole(data, "gridCols"), whole(data, "gridRows")
    check_size(width, height)
    return Board(width, height, tuple(_clue(item, width) for item in objects(data, "clueCells")))


def _clue(item: dict[str, Any], width: int) -> Clue:
    name = str(item.get("shapeConstraint") or "UNKNOWN").removeprefix("PatchesShapeConstraint_")
    if name not in _SHAPES:
        raise BoardError(
            Message(
                "linkedin.bad_shape",
                '"shapeConstraint" must be one of %(shapes)s, and is %(found)s.',
                shapes=", ".join(_SHAPES),
                found=quote(name),
            )
        )
    area = whole(item, "numberConstraint") if item.get("numberConstraint") else None
    return Clue(*divmod(whole(item, "cellIdx"), width), _SHAPES[name], area)
