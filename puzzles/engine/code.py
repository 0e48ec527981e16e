"""A board's code: its identity, in links, saves and the database. docs/formats.md has the grammar."""

import hashlib
import re

from .board import Board, BoardError, Clue, Shape, check_size
from .symmetry import images

MAX_LENGTH = 21_000  # The longest code is a 64×64 board with a shape and four digits in every cell.

_GAPS = "abcdefghijklmnopqr"
_LETTERS = {Shape.SQUARE: "s", Shape.TALL: "t", Shape.WIDE: "w", Shape.FREEFORM: "x"}
_SHAPES = {letter: shape for shape, letter in _LETTERS.items()}
_CODE = re.compile(r"a([0-9]{1,2})x([0-9]{1,2})-([a-tw-x0-9]+)")
_TOKEN = re.compile(r"([a-r])|([stwx])([0-9]{0,4})|([0-9]{1,4})")


def encode(board: Board) -> str:
    body, cursor = [], 0
    for row, col, shape, area in board.clues:
        cell = row * board.width + col
        # A number needs its letter only to part it from the clue just before.
        bare = shape is Shape.FREEFORM and area and (cell > cursor or cell == 0)
        body.append(f"{_gap(cell - cursor)}{'' if bare else _LETTERS[shape]}{area or ''}")
        cursor = cell + 1
    return f"a{board.width}x{board.height}-{''.join(body)}{_gap(board.width * board.height - cursor)}"


def decode(code: str) -> Board:
    match = _CODE.fullmatch(code) if len(code) <= MAX_LENGTH else None
    if not match:
        raise BoardError("That is not a board code. A code looks like a3x2-wd3.")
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
            f"The code describes {cell} cells, and its board has {width * height}. Was it copied whole?"
        )
    board = Board(width, height, tuple(clues))
    if encode(board) != code:
        raise BoardError("The code has been altered: no board is spelled that way.")
    return board


def fingerprint(board: Board) -> str:
    """Return the least code over the eight turns and mirrors, which duplicates share."""
    return min(encode(image) for image in images(board))


def digest(code: str) -> str:
    """Shorten a code to a fixed length, since a big board's code outgrows a database index."""
    return hashlib.sha256(code.encode()).hexdigest()[:32]


def _gap(length: int) -> str:
    full, rest = divmod(length, len(_GAPS))
    return _GAPS[-1] * full + (_GAPS[rest - 1] if rest else "")
