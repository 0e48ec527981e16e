"""Our own JSON."""

import json
import re
from typing import Any

from puzzles.engine.board import Board, BoardError, Clue, Shape
from puzzles.engine.code import encode
from puzzles.engine.messages import Message

from .credit import NO_CREDIT, Credit
from .reading import quote

EXAMPLE = '{"width": 2, "height": 1, "clues": [{"row": 0, "col": 0, "shape": "wide", "area": 2}]}'

NUMBER_KEYS = ("value", "size", "area", "number", "num", "n", "v")


def read(data: dict[str, Any]) -> Board:
    width, height = whole(data, "width"), whole(data, "height")
    return Board(width, height, tuple(_clue(_under_our_keys(item)) for item in objects(data, "clues")))


def notes_on(data: dict[str, Any]) -> list[str]:
    """Name a key that may be a misspelt "shape" or "area", in a board that has been read."""
    for item in map(_under_our_keys, data["clues"]):
        if not ("shape" in item and "area" in item) and (unknown := item.keys() - Clue._fields):
            return [Message("json.unknown_key", "A clue's key %(found)s was ignored.", found=quote(min(unknown)))]
    return []


def as_dict(board: Board) -> dict[str, Any]:
    clues = [{"row": row, "col": col, "shape": str(shape), "area": area} for row, col, shape, area in board.clues]
    return {"width": board.width, "height": board.height, "clues": clues}


def describe(board: Board, difficulty: str | None, score: int | None, title: str = "") -> dict[str, Any]:
    titled = {"title": title} if title else {}
    return as_dict(board) | {"code": encode(board), "difficulty": difficulty, "score": score, **titled}


def write(board: Board, credit: Credit = NO_CREDIT) -> str:
    return json.dumps(as_dict(board) | {"code": encode(board)} | credit.as_dict())


def whole(data: dict[str, Any], key: str) -> int:
    if key not in data:
        raise BoardError(
            Message("json.missing", '"%(key)s" is missing. A board looks like %(example)s.', key=key, example=EXAMPLE)
        )
    value = data[key]
    if isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,9}(\.0+)?", value.strip()):
        value = float(value)
    if type(value) not in (int, float) or not abs(value) < 10**9 or value != int(value):
        raise BoardError(_not_whole(key, value))
    return int(value)


def objects(data: dict[str, Any], key: str) -> list[dict[str, Any]]:
    items = data.get(key)
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise BoardError(
            Message(
                "json.not_objects",
                '"%(key)s" must be a list of objects. A board looks like %(example)s.',
                key=key,
                example=EXAMPLE,
            )
        )
    return items


def shape_elsewhere(item: dict[str, Any]) -> str | None:
    """Whatever its key, a shape's name can only be the clue's shape."""
    names = (value.strip().lower() for value in item.values() if isinstance(value, str))
    return next((name for name in names if name in tuple(Shape)), None)


def _not_whole(key: str, value: object) -> Message:
    if isinstance(value, str):
        return Message(
            "json.text_for_number",
            '"%(key)s" must be a whole number such as 3, and is the text %(found)s.',
            key=key,
            found=quote(value),
        )
    found = "null" if value is None else quote(value)
    return Message(
        "json.not_whole", '"%(key)s" must be a whole number such as 3, and is %(found)s.', key=key, found=found
    )


def _under_our_keys(item: dict[str, Any]) -> dict[str, Any]:
    """A clue that lacks "shape" or "area" may have it under another name."""
    item = dict(item)
    for key, value in [*item.items()]:
        if "shape" not in item and shape_elsewhere({key: value}):
            item["shape"] = item.pop(key)
        elif "area" not in item and key.lower() in NUMBER_KEYS:
            item["area"] = item.pop(key)
    return item


def _clue(item: dict[str, Any]) -> Clue:
    # A misspelt key would otherwise turn the clue into a blank one without a word.
    if "shape" not in item and "area" not in item:
        raise BoardError(
            Message(
                "json.empty_clue",
                'A clue needs a "shape" or an "area". A board looks like %(example)s.',
                example=EXAMPLE,
            )
        )
    name = "freeform" if item.get("shape") in (None, "") else str(item["shape"]).strip().lower()
    if name not in tuple(Shape):
        raise BoardError(
            Message(
                "json.bad_shape",
                '"shape" must be square, wide, tall or freeform, and is %(found)s.',
                found=quote(item["shape"]),
            )
        )
    area = None if item.get("area") in (None, "") else whole(item, "area")
    return Clue(whole(item, "row"), whole(item, "col"), Shape(name), area)
