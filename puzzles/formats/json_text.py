"""Finds the boards in a JSON text, whichever form they have."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from puzzles.engine.board import BoardError
from puzzles.engine.messages import Message

from . import json_board, linkedin, matrix
from .credit import fitted
from .reading import Item, Reading, attempt

ARRAY = re.compile(r"\s*\[\s*\{")


def matches(source: str) -> bool:
    start = source.lstrip()
    is_title = re.match(r"\[\w", start) and not re.search(r'\{\s*"', start)
    return start.startswith(("{", "[")) and not is_title


def is_whole(source: str) -> bool:
    return not isinstance(attempt(parse, source), BoardError)


def read(source: str) -> Iterator[Item]:
    data = parse(source)
    if isinstance(data, dict) and len(data) == 1 and "clues" not in data:
        (inner,) = data.values()
        data = inner if isinstance(inner, list) and any(map(_is_plainly_a_board, inner)) else data
    if isinstance(data, dict) and len(theirs := linkedin.find_all(data)) > 1:
        data = theirs
    if not _is_list_of_boards(data):
        yield attempt(_board, data)
        return
    for number, item in enumerate(data, 1):
        try:
            yield _board(item)
        except BoardError as error:
            yield BoardError(Message("in_item", "Item %(item)s: %(fault)s", item=number, fault=error.message))


def _is_list_of_boards(data: Any) -> bool:
    return isinstance(data, list) and any(isinstance(item, dict) or matrix.matches(item) for item in data)


def _is_plainly_a_board(data: Any) -> bool:
    if isinstance(data, dict):
        return "clues" in data or "clueCells" in data or any(map(matrix.matches, data.values()))
    return matrix.matches(data)


def _board(data: Any) -> Reading:
    if matrix.matches(data):
        return Reading(matrix.read(data))
    if not isinstance(data, dict):
        raise BoardError(
            Message(
                "json.not_an_object", "A board in JSON is an object, such as %(example)s.", example=json_board.EXAMPLE
            )
        )
    wrapped = [value for key, value in data.items() if isinstance(value, dict) and (key == "board" or "clues" in value)]
    inner = wrapped[0] if "clues" not in data and len(wrapped) == 1 else data  # As the API wraps it.
    reading = _object(inner)
    credit, cuts = fitted(*(inner.get(key) or data.get(key) for key in ("title", "setter")))
    return replace(reading, notes=reading.notes + cuts, extra=data, credit=credit)


def _object(data: dict[str, Any]) -> Reading:
    if "clues" in data and not matrix.matches(data["clues"]):
        return Reading(json_board.read(data), json_board.notes_on(data))
    if theirs := linkedin.find(data):
        return Reading(linkedin.read(theirs))
    if any(map(matrix.matches, data.values())):
        return matrix.read_keyed(data)
    linkedin.refuse_other_game(data)
    return Reading(json_board.read(data))


def parse(source: str) -> Any:
    try:
        return json.loads(source)
    except json.JSONDecodeError as error:
        raise BoardError(_broken_json(error)) from None
    except (RecursionError, ValueError):
        raise BoardError(
            Message("json.too_deep", "The JSON is nested too deeply, or holds too long a number.")
        ) from None


def _broken_json(error: json.JSONDecodeError) -> Message:
    if "\n" in error.doc:
        return Message(
            "json.broken_on_line",
            "The JSON breaks at line %(line)s, column %(column)s: %(reason)s. A board looks like %(example)s.",
            line=error.lineno,
            column=error.colno,
            reason=_reason(error),
            example=json_board.EXAMPLE,
        )
    return Message(
        "json.broken",
        "The JSON breaks at column %(column)s: %(reason)s. A board looks like %(example)s.",
        column=error.colno,
        reason=_reason(error),
        example=json_board.EXAMPLE,
    )


def _reason(error: json.JSONDecodeError) -> Message:
    """Python's own is English, whatever the language."""
    reasons = {
        "Expecting value": Message("json.no_value", "a value is missing"),
        "Expecting ','": Message("json.no_comma", "a comma or a closing bracket is missing"),
        "Expecting ':'": Message("json.no_colon", "a colon is missing"),
        "Expecting property": Message("json.no_key", "a key in double quotes is missing"),
        "Unterminated string": Message("json.open_string", "a string has no closing quote"),
        "Illegal trailing comma": Message("json.last_comma", "nothing follows a comma"),
        "Extra data": Message("json.extra", "more text follows its end"),
    }
    other = Message("json.bad_character", "a character is not allowed there")
    return next((reason for start, reason in reasons.items() if error.msg.startswith(start)), other)
