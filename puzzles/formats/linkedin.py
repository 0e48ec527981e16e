"""LinkedIn's board JSON."""

from collections.abc import Iterator
from itertools import groupby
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
    return next(iter(find_all(data)), None)


def find_all(data: Any) -> list[dict[str, Any]]:
    """Their reply holds the board some levels down, and may hold it twice."""
    found = [one for one in _objects(data) if "clueCells" in one]
    return [one for one, _ in groupby(found)]


def refuse_other_game(data: dict[str, Any]) -> None:
    if any(key.endswith("GamePuzzle") for one in _objects(data) for key in one):
        raise BoardError(Message("linkedin.other_game", "This reply from LinkedIn holds no Patches board."))


def _objects(data: Any) -> Iterator[dict[str, Any]]:
    waiting = [data]
    while waiting:
        one = waiting.pop()
        if isinstance(one, dict):
            yield one
            waiting += [] if "clueCells" in one else reversed(one.values())
        elif isinstance(one, list):
            waiting += reversed(one)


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
    area = whole(item, "numberConstraint") if item.get("numberConstraint") else 0
    return Clue(*divmod(whole(item, "cellIdx"), width), _SHAPES[name], area or None)
