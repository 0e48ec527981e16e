"""Finds the boards in a JSON text, whichever form they have."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from puzzles.engine.board import BoardError
from puzzles.engine.messages import Message

from . import json_board, linkedin, links, matrix, text, xy_json
from .credit import fitted
from .reading import MAX_BYTES, Item, Reading, attempt, only_board

ARRAY = re.compile(r"\s*\[\s*\{")
_STRING_OR_COMMENT = re.compile(r'("(?:[^"\\\n]|\\.)*+"?)|(?<!:)//[^\n]*|/\*.*?(?:\*/|\Z)|^[ \t]*#[^\n]*', re.S | re.M)


def matches(source: str) -> bool:
    start = without_comments(source[:10_000]).lstrip()
    is_title = re.match(r"\[\w", start) and not re.search(r'\{\s*"', start)
    return start.startswith(("{", "[")) and not is_title


def without_comments(source: str) -> str:
    """Spaces stand in for them, so that a fault keeps its line and its column."""
    if "/" not in source and "#" not in source:
        return source
    return _STRING_OR_COMMENT.sub(lambda found: found[1] or re.sub(r"[^\n]", " ", found[0]), source)


def is_whole(source: str) -> bool:
    return not isinstance(attempt(parse, source), BoardError)


def read(source: str) -> Iterator[Item]:
    data = parse(source)
    if isinstance(data, dict) and "clues" not in data:
        data = _collection_in(data) or data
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


def _collection_in(data: dict[str, Any]) -> list[Any] | None:
    """The boards under one key, as a list or by their names, or by their names at the top."""
    groups = [list(value.values()) if isinstance(value, dict) else value for value in (*data.values(), data)]
    found = [
        group
        for group, value in zip(groups, (*data.values(), data), strict=True)
        if isinstance(group, list)
        and sum(_is_plainly_a_board(item) and (group is value or isinstance(item, dict)) for item in group)
        > (group is not value)
    ]
    return found[0] if len(found) == 1 else None


def _is_list_of_boards(data: Any) -> bool:
    return isinstance(data, list) and any(isinstance(item, dict) or matrix.matches(item) for item in data)


def _is_plainly_a_board(data: Any) -> bool:
    if isinstance(data, dict):
        return "clues" in data or "clueCells" in data or any(map(matrix.matches, data.values())) or bool(_in_text(data))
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
    named = zip(("title", "setter"), reading.credit, strict=True)
    credit, cuts = fitted(*(inner.get(key) or data.get(key) or own for key, own in named))
    return replace(reading, notes=reading.notes + cuts, extra=data, credit=credit)


def _in_text(data: dict[str, Any]) -> list[Callable[[], Reading]]:
    """What reads each link that a record holds, or else its grid."""
    texts = {key: value for key, value in data.items() if isinstance(value, str) and len(value) < MAX_BYTES}
    found = {
        link: read for value in texts.values() if " " not in value for link, read in links.in_line(value, None).items()
    }
    grids = [
        partial(text.read, texts[key]) for key in ("problem", "puzzle", "grid") if "\n" in texts.get(key, "").strip()
    ]
    return [*grids[:1]] or [*found.values()]


def _object(data: dict[str, Any]) -> Reading:
    if xy_json.matches(data):
        return xy_json.read(data)
    if "clues" in data and not matrix.matches(data["clues"]):
        return Reading(json_board.read(data), json_board.notes_on(data))
    if theirs := linkedin.find(data):
        return Reading(linkedin.read(theirs))
    if any(map(matrix.matches, data.values())):
        return matrix.read_keyed(data)
    linkedin.refuse_other_game(data)
    if found := [attempt(read) for read in _in_text(data)]:
        readings = {item.board: item for item in found if isinstance(item, Reading)}
        return only_board([*readings.values()] or found)
    return Reading(json_board.read(data))


def parse(source: str) -> Any:
    try:
        return json.loads(without_comments(source))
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
