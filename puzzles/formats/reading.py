"""What the formats share."""

from dataclasses import dataclass, field
from typing import Any

from puzzles.engine.board import Board, BoardError, Shape
from puzzles.engine.messages import Message

from .credit import NO_CREDIT, Credit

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


def quote(text: object) -> str:
    """Quote input in a message, cut short and with nothing that a terminal would obey."""
    shown = "".join(char if char.isprintable() else " " for char in str(text)[:200]).strip()
    return f'"{shown[:40]}…"' if len(shown) > 40 else f'"{shown}"'


def require_no_shapes(board: Board, name: str) -> None:
    if any(clue.shape is not Shape.FREEFORM for clue in board.clues):
        raise BoardError(Message("holds_no_shapes", "%(format)s cannot hold Square, Wide or Tall clues.", format=name))
