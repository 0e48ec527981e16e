"""The formats that a board can be written in. A writer raises BoardError when its format cannot hold the board."""

from collections.abc import Callable

from puzzles.engine.board import Board
from puzzles.engine.code import encode

from . import json_board, puzzlink, pzprv3, tatham, text
from .credit import NO_CREDIT, Credit

WRITERS: dict[str, Callable[[Board], str]] = {
    "json": json_board.write,
    "text": text.write,
    "code": encode,
    "puzzlink": puzzlink.write,
    "pzprv3": pzprv3.write,
    "tatham": tatham.write,
}
_WITH_CREDIT = {"json": json_board.write, "text": text.write, "pzprv3": pzprv3.write}


def write(board: Board, name: str, credit: Credit = NO_CREDIT) -> str:
    """Write a board with as much of its credit as the format has room for."""
    return _WITH_CREDIT[name](board, credit) if name in _WITH_CREDIT else WRITERS[name](board)
