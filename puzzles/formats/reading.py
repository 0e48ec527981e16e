"""What the formats share."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from puzzles.engine.board import Board, BoardError, Shape
from puzzles.engine.messages import Message, plural

from .credit import NO_CREDIT, Credit

_T = TypeVar("_T")
_MOST_SKIPPED = 10

MAX_BYTES = 256 * 1024
MAX_FILE_BYTES = 20_000_000
"""For a collection, a workbook or a saved page. A list with a board on each line has no limit."""
TOO_LONG = Message("too_long", "One board may take up to %(most)s KB, and this is longer.", most=MAX_BYTES // 1024)


class Doubt(NamedTuple):
    cause: Message
    rivals: list[Board]
    """Each is as likely to be meant as the board as it is written."""
    last_resorts: list[Board]
    """These count only if that and its rivals are all unsound."""


class Frame(NamedTuple):
    """Where a grid is in a picture."""

    corners: list[list[float]]
    """Clockwise from the top left, as shares of the picture's width and height."""
    width: int
    height: int


class Seen(NamedTuple):
    corners: list[list[float]]
    doubts: list[tuple[int, int]]
    trouble: Message | None
    """Why a person has to look at it before it is used."""


class NoGrid(BoardError):
    """A person could still point one out."""


class Ambiguous(BoardError):
    """Its second argument is the boards that a person could pick from."""

    def __str__(self) -> str:
        return str(self.args[0])

    @property
    def boards(self) -> list[Board]:
        return list(self.args[1])


@dataclass(frozen=True, slots=True)
class Reading:
    board: Board
    notes: list[str] = field(default_factory=list)
    """What was skipped or assumed, for the person who gave the text."""
    extra: dict[str, Any] = field(default_factory=dict)
    """The JSON object that held the board, if one did."""
    credit: Credit = NO_CREDIT
    doubt: Doubt | None = None
    """Other ways to read the same text. The reader settles them before it hands a board over."""
    seen: Seen | None = None
    """For a picture."""


Item = Reading | BoardError
"""One board of a text, or what is wrong with it."""


def attempt(read: Callable[..., _T], *arguments: Any) -> _T | BoardError:
    try:
        return read(*arguments)
    except BoardError as error:
        return error


def only_board(items: Iterable[Item]) -> Reading:
    readings = iter(items)
    first = next(readings)
    if isinstance(first, BoardError):
        raise first
    if next(readings, None):
        raise BoardError(Message("several_boards", "There are several boards here. Give one at a time."))
    return first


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
