"""What the formats share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from puzzles.engine.board import Board, BoardError, Shape
from puzzles.engine.messages import Message, plural

from .credit import NO_CREDIT, Credit

_T = TypeVar("_T")
_MOST_SKIPPED = 10

MAX_BYTES = 256 * 1024
TOO_LONG = Message("too_long", "One board may take up to %(most)s KB, and this is longer.", most=MAX_BYTES // 1024)


@dataclass(frozen=True, slots=True)
class Reading:
    board: Board
    notes: list[str] = field(default_factory=list)
    """What was skipped or assumed, for the person who gave the text."""
    extra: dict[str, Any] = field(default_factory=dict)
    """The JSON object that held the board, if one did."""
    credit: Credit = NO_CREDIT


Item = Reading | BoardError
"""One board of a text, or what is wrong with it."""


def attempt(read: Callable[..., _T], *arguments: Any) -> _T | BoardError:
    try:
        return read(*arguments)
    except BoardError as error:
        return error


def on_line(number: int, fault: str) -> BoardError:
    return BoardError(Message("on_line", "Line %(line)s: %(fault)s", line=number, fault=fault))


def skipped_notes(lines: list[tuple[int, str]]) -> list[str]:
    notes: list[str] = [
        Message("text.skipped", "Line %(line)s was skipped: %(found)s.", line=number, found=quote(line))
        for number, line in sorted(lines)[:_MOST_SKIPPED]
    ]
    if rest := len(lines) - len(notes):
        notes.append(
            plural(
                "text.more_skipped",
                "%(count)s more line was skipped.",
                "%(count)s more lines were skipped.",
                count=rest,
            )
        )
    return notes


def quote(text: object) -> str:
    """Quote input in a message, cut short and with nothing that a terminal would obey."""
    shown = "".join(char if char.isprintable() else " " for char in str(text)[:200]).strip()
    return f'"{shown[:40]}…"' if len(shown) > 40 else f'"{shown}"'


def require_no_shapes(board: Board, name: str) -> None:
    if any(clue.shape is not Shape.FREEFORM for clue in board.clues):
        raise BoardError(Message("holds_no_shapes", "%(format)s cannot hold Square, Wide or Tall clues.", format=name))
