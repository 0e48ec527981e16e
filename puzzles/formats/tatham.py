"""Game IDs of Rectangles, from Simon Tatham's puzzle collection."""

import re
from functools import lru_cache
from string import ascii_lowercase
from urllib.parse import unquote

from puzzles.engine.board import Board, BoardError, Clue, Shape, check_size
from puzzles.engine.code import spell_gap, with_gaps
from puzzles.engine.messages import Message, plural

from .reading import quote, require_no_shapes

EXAMPLE = "3x2:4d2"

_ID = re.compile(r"(?:[^#\s/]*+/[^#\s]*#)?([0-9]{1,9})(?:x([0-9]{1,9}))?(?:e[0-9.]+)?a?([:#])(\S*)")
_TOKEN = re.compile(r"[a-z]|[0-9]+")
_GAPS = {letter: length for length, letter in enumerate(ascii_lowercase, 1)}


def matches(line: str) -> bool:
    return bool(_ID.fullmatch(unquote(line)))


def read(line: str) -> Board:
    match = _ID.fullmatch(unquote(line))
    if not match or match[3] == "#":
        raise BoardError(
            Message(
                "tatham.seed",
                "That is a random seed, which holds no board. Give the game ID, such as %(example)s.",
                example=EXAMPLE,
            )
        )
    width, height = int(match[1]), int(match[2] or match[1])
    check_size(width, height)
    if stray := re.search(r"[^a-z0-9_]|[0-9]{5}", match[4]):
        raise BoardError(
            Message(
                "tatham.stray",
                "%(found)s has no place in a game ID. One looks like %(example)s.",
                found=quote(stray[0]),
                example=EXAMPLE,
            )
        )
    clues, cell = [], 0
    for token in _TOKEN.findall(match[4]):
        if token in _GAPS:
            cell += _GAPS[token]
        else:
            clues.append(_clue(width, cell, token))
            cell += 1
    if cell != width * height:
        raise BoardError(
            plural(
                "tatham.cells",
                "The game ID describes %(count)s cell, and a %(size)s board has %(cells)s. "
                "A whole one looks like %(example)s.",
                "The game ID describes %(count)s cells, and a %(size)s board has %(cells)s. "
                "A whole one looks like %(example)s.",
                count=cell,
                size=f"{width}×{height}",
                cells=width * height,
                example=EXAMPLE,
            )
        )
    return Board(width, height, tuple(clues))


@lru_cache(maxsize=16_384)
def _clue(width: int, cell: int, number: str) -> Clue:
    return Clue(*divmod(cell, width), Shape.FREEFORM, int(number))


def write(board: Board) -> str:
    require_no_shapes(board, Message("format.tatham", "A Tatham game ID"))
    if not all(clue.area for clue in board.clues):
        raise BoardError(Message("tatham.needs_numbers", "A Tatham game ID cannot hold a clue with no number."))
    clues, tail = with_gaps(board)
    body = "".join(f"{spell_gap(gap, ascii_lowercase) or '_'}{clue.area}" for gap, clue in clues)
    return f"{board.width}x{board.height}:{body.removeprefix('_')}{spell_gap(tail, ascii_lowercase)}"
