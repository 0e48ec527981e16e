"""A board's code: its identity, in links, saves and the database. docs/formats.md has the grammar."""

import hashlib
import re
from functools import lru_cache
from itertools import pairwise

from .board import Board, BoardError, Clue, Shape, check_size
from .messages import Message, plural
from .symmetry import Placed, layouts

MAX_LENGTH = 21_000  # The longest code is a 64×64 board with a shape and four digits in every cell.

_GAPS = "abcdefghijklmnopqr"
_LETTERS = {Shape.SQUARE: "s", Shape.TALL: "t", Shape.WIDE: "w", Shape.FREEFORM: "x"}
_SHAPES = {letter: shape for shape, letter in _LETTERS.items()}
_CODE = re.compile(r"a([0-9]{1,2})x([0-9]{1,2})-([a-tw-x0-9]+)")
_TOKEN = re.compile(r"([a-r])|([stwx])([0-9]{0,4})|([0-9]{1,4})")


def encode(board: Board) -> str:
    width = board.width
    return _spell(width, board.height, [(row * width + col, shape, area) for row, col, shape, area in board.clues])


def _spell(width: int, height: int, clues: list[Placed]) -> str:
    body, next_cell = "", 0
    for cell, shape, area in clues:
        gap, letter, next_cell = cell - next_cell, _LETTERS[shape], cell + 1
        # A number needs its letter only to part it from the clue just before.
        bare = letter == "x" and area and (gap or not body)
        body += f"{spell_gap(gap)}{'' if bare else letter}{area or ''}"
    return f"a{width}x{height}-{body}{spell_gap(width * height - next_cell)}"


def decode(code: str) -> Board:
    match = _CODE.fullmatch(code) if len(code) <= MAX_LENGTH else None
    if not match:
        raise BoardError(Message("code.not_one", "That is not a board code. A code looks like a3x2-wd3."))
    width, height = int(match[1]), int(match[2])
    check_size(width, height)
    clues, cell = [], 0
    for gap, letter, number, bare in _TOKEN.findall(match[3]):
        if gap:
            cell += _GAPS.index(gap) + 1
        else:
            digits = number or bare
            clues.append(Clue(*divmod(cell, width), _SHAPES[letter or "x"], int(digits) if digits else None))
            cell += 1
    if cell != width * height:
        raise BoardError(
            plural(
                "code.cells",
                "The code describes %(count)s cell, and its board has %(cells)s. Was it copied whole?",
                "The code describes %(count)s cells, and its board has %(cells)s. Was it copied whole?",
                count=cell,
                cells=width * height,
            )
        )
    board = Board(width, height, tuple(clues))
    if encode(board) != code:
        raise BoardError(Message("code.altered", "The code has been altered: no board is spelled that way."))
    return board


def fingerprint(board: Board) -> str:
    """Return the least code over the eight turns and mirrors, which duplicates share."""
    # A code starts with its size, so the least is among those whose size is spelled least.
    size = min((board.width, board.height), (board.height, board.width), key=lambda size: f"{size[0]}x{size[1]}-")
    return min(_spell(*size, clues) for clues in layouts(board, *size))


def digest(code: str) -> str:
    """Shorten a code to a fixed length, since a big board's code outgrows a database index."""
    return hashlib.sha256(code.encode()).hexdigest()[:32]


def likeness(code: str) -> str:
    """A short key that a board shares with its turned and mirrored copies."""
    return digest(fingerprint(decode(code)))


@lru_cache(maxsize=1024)
def spell_gap(length: int, letters: str = _GAPS) -> str:
    """Spell a run of empty cells, where the nth letter stands for n of them."""
    full, rest = divmod(length, len(letters))
    return letters[-1] * full + (letters[rest - 1] if rest else "")


def with_gaps(board: Board) -> tuple[list[tuple[int, Clue]], int]:
    """Return each clue with the number of empty cells before it, and the number after the last."""
    cells = [-1, *(clue.row * board.width + clue.col for clue in board.clues), board.width * board.height]
    *before, after = (later - earlier - 1 for earlier, later in pairwise(cells))
    return list(zip(before, board.clues, strict=True)), after
