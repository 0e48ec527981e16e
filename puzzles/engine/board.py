"""The one board type, for Patches and Shikaku alike."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from .messages import Message

MAX_SIDE = 64
_MOST_CELLS = MAX_SIDE**2


class BoardError(ValueError):
    """Something is not a board. The message tells a person why."""

    @property
    def message(self) -> str:
        """A `Message` where the engine or a format gave one, which `str(error)` would flatten to its English."""
        return self.args[0] if self.args and isinstance(self.args[0], Message) else str(self)


class Game(StrEnum):
    PATCHES = "patches"
    SHIKAKU = "shikaku"


class Shape(StrEnum):
    SQUARE = "square"
    WIDE = "wide"
    TALL = "tall"
    FREEFORM = "freeform"

    @staticmethod
    def of(height: int, width: int) -> "Shape":
        if height == width:
            return Shape.SQUARE
        return Shape.WIDE if width > height else Shape.TALL

    def allows(self, height: int, width: int) -> bool:
        return self is Shape.FREEFORM or self is Shape.of(height, width)


class Clue(NamedTuple):
    row: int
    col: int
    shape: Shape = Shape.FREEFORM
    area: int | None = None


class Patch(NamedTuple):
    row: int
    col: int
    height: int
    width: int

    @property
    def area(self) -> int:
        return self.height * self.width

    def holds(self, row: int, col: int) -> bool:
        return 0 <= row - self.row < self.height and 0 <= col - self.col < self.width

    def cells(self) -> Iterator[tuple[int, int]]:
        for row in range(self.row, self.row + self.height):
            for col in range(self.col, self.col + self.width):
                yield row, col


@dataclass(frozen=True, slots=True)
class Board:
    """A size and its clues, which are kept in reading order so that equal boards compare equal."""

    width: int
    height: int
    clues: tuple[Clue, ...]

    def __post_init__(self) -> None:
        check_size(self.width, self.height)
        if not self.clues:
            raise BoardError(Message("no_clues", "The board has no clues."))
        width, height, in_order, before = self.width, self.height, True, -1
        for row, col, _, area in self.clues:
            if not (0 <= row < height and 0 <= col < width):
                raise BoardError(
                    Message(
                        "clue_off_board",
                        "The clue at %(cell)s is off the %(size)s board.",
                        cell=name_cell(row, col),
                        size=self.size,
                    )
                )
            if area is not None and not 1 <= area <= _MOST_CELLS:
                raise BoardError(
                    Message(
                        "bad_number",
                        "The number at %(cell)s must be from 1 to %(most)s.",
                        cell=name_cell(row, col),
                        most=_MOST_CELLS,
                    )
                )
            cell = row * width + col
            in_order, before = in_order and before < cell, cell
        object.__setattr__(self, "clues", tuple(self.clues) if in_order else _in_reading_order(self.clues))

    @property
    def size(self) -> str:
        return f"{self.width}×{self.height}"

    @property
    def game(self) -> Game:
        _, _, shapes, areas = zip(*self.clues, strict=True)
        numbers_only = all(areas) and set(shapes) == {Shape.FREEFORM}
        return Game.SHIKAKU if numbers_only else Game.PATCHES

    def contains(self, patch: Patch) -> bool:
        row, col, height, width = patch
        return 0 <= row < row + height <= self.height and 0 <= col < col + width <= self.width


def _in_reading_order(clues: tuple[Clue, ...]) -> tuple[Clue, ...]:
    clues = tuple(sorted(clues, key=itemgetter(0, 1)))
    for before, after in pairwise(clues):
        if before.row == after.row and before.col == after.col:
            raise BoardError(Message("two_clues", "There are two clues at %(cell)s.", cell=name_cell(*after[:2])))
    return clues


def check_size(width: int, height: int) -> None:
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise BoardError(
            Message(
                "bad_size",
                "A board is 1 to %(most)s cells each way, and this one is %(size)s.",
                most=MAX_SIDE,
                size=f"{width}×{height}",
            )
        )


def name_cell(row: int, col: int) -> Message:
    """Name a cell for people, who count from 1."""
    return Message("cell", "row %(row)s, column %(column)s", row=row + 1, column=col + 1)
