"""Game IDs of Rectangles, from Simon Tatham's puzzle collection."""

import re
from string import ascii_lowercase
from urllib.parse import unquote

from puzzles.engine.board import Board, BoardError, Clue, Shape, check_size
from puzzles.engine.code import spell_gap, with_gaps

from .reading import quote, require_no_shapes

EXAMPLE = "3x2:4d2"

_ID = re.compile(r"(?:[^#\s/]*/[^#\s]*#)?([0-9]{1,9})(?:x([0-9]{1,9}))?(?:e[0-9.]+)?a?([:#])(\S*)")


def matches(line: str) -> bool:
    return bool(_ID.fullmatch(unquote(line)))


def read(line: str) -> Board:
    match = _ID.fullmatch(unquote(line))
    if not match or match[3] == "#":
        raise BoardError(f"That is a random seed, which holds no board. Give the game ID, such as {EXAMPLE}.")
    width, height = int(match[1]), int(match[2] or match[1])
    check_size(width, height)
    if stray := re.search(r"[^a-z0-9_]|[0-9]{5}", match[4]):
        raise BoardError(f"{quote(stray[0])} has no place in a game ID. One looks like {EXAMPLE}.")
    clues, cell = [], 0
    for token in re.findall(r"[a-z]|[0-9]+", match[4]):
        if token.isdigit():
            clues.append(Clue(*divmod(cell, width), Shape.FREEFORM, int(token)))
        cell += 1 if token.isdigit() else ascii_lowercase.index(token) + 1
    if cell != width * height:
        raise BoardError(
            f"The game ID describes {cell} cells, and a {width}×{height} board has {width * height}. "
            f"A whole one looks like {EXAMPLE}."
        )
    return Board(width, height, tuple(clues))


def write(board: Board) -> str:
    require_no_shapes(board, "A Tatham game ID")
    if not all(clue.area for clue in board.clues):
        raise BoardError("A Tatham game ID cannot hold a clue with no number.")
    clues, tail = with_gaps(board)
    body = "".join(f"{spell_gap(gap, ascii_lowercase) or '_'}{clue.area}" for gap, clue in clues)
    return f"{board.width}x{board.height}:{body.removeprefix('_')}{spell_gap(tail, ascii_lowercase)}"
