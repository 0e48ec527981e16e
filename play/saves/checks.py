"""What the server accepts as a save. The limits lie far above real play."""

import re
from typing import Any, cast

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from puzzles.engine.board import Board, BoardError, Patch
from puzzles.engine.code import decode
from puzzles.engine.grading import DIFFICULTIES

from .merging import MODES, VERSION, SaveData, compact
from .moves import EFFECTS, KINDS

MAX_MOVES = 10_000
MAX_LOG_BYTES = 1_000_000
MAX_LOGS = 100
MAX_SAVE_BYTES = 1_900_000
MAX_ROUND = 100_000
_MAX_TIME = 2**47  # In milliseconds: some four thousand years.


class RejectedSave(ValueError):
    """A save that the server does not keep. The device still has it."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code


def check(item: Any) -> tuple[SaveData, Board]:
    _require(isinstance(item, dict), "A save is an object.")
    if not _is_whole(item.get("v"), VERSION, VERSION):
        raise RejectedSave(
            "unknown_version", _("This server reads saves of version %(version)s.") % {"version": VERSION}
        )
    _require(item.keys() >= SaveData.__required_keys__, f"A save has {', '.join(SaveData.__annotations__)}.")
    _require(isinstance(item["code"], str), "The code must be text.")
    try:
        board = decode(item["code"])
    except BoardError as error:
        raise RejectedSave("malformed", str(error)) from None
    _require(_is_whole(item["round"], 1, MAX_ROUND), f"The round must be from 1 to {MAX_ROUND}.")
    _require(item["mode"] in MODES, f"The mode must be one of {', '.join(MODES)}.")
    _require(
        item["difficulty"] in (None, *DIFFICULTIES), f"The difficulty must be null or one of {', '.join(DIFFICULTIES)}."
    )
    is_day = isinstance(item["date"], str) and re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", item["date"])
    _require(item["date"] is None or bool(is_day), "The date must be null or a day such as 2026-04-01.")
    _require(_is_whole(item["opened"], 0, _MAX_TIME), "The time of opening must be in milliseconds.")
    _require(isinstance(item["logs"], list) and bool(item["logs"]), "A save has a list of one or more logs.")
    for log in item["logs"]:
        _check_log(log, board)
    return cast(SaveData, item), board


def size_of(save: SaveData) -> int:
    """Return the bytes that a merged save takes, if it is small enough to keep."""
    size = len(compact(save))
    if len(save["logs"]) > MAX_LOGS or size > MAX_SAVE_BYTES:
        raise RejectedSave(
            "too_large",
            _("A save holds up to %(versions)s versions and %(bytes)s bytes.")
            % {"versions": MAX_LOGS, "bytes": grouped(MAX_SAVE_BYTES)},
        )
    return size


def grouped(number: int) -> str:
    """Write a limit as the reader's language does, such as 10,000."""
    return number_format(number, force_grouping=True)


def _check_log(log: Any, board: Board) -> None:
    _require(isinstance(log, dict) and log.keys() == {"moves", "elapsed"}, "A log has moves and elapsed.")
    _require(_is_whole(log["elapsed"], 0, _MAX_TIME), "The elapsed time must be in milliseconds.")
    _require(isinstance(log["moves"], list), "The moves must be a list.")
    if len(log["moves"]) > MAX_MOVES or len(compact(log)) > MAX_LOG_BYTES:
        raise RejectedSave(
            "too_large",
            _("A log holds up to %(moves)s moves and %(bytes)s bytes.")
            % {"moves": grouped(MAX_MOVES), "bytes": grouped(MAX_LOG_BYTES)},
        )
    for number, move in enumerate(log["moves"], 1):
        if not _is_move(move, board):
            raise RejectedSave("malformed", f"Move {number} is not a move on this board.")


def _is_move(move: Any, board: Board) -> bool:
    if not (isinstance(move, dict) and isinstance(move.get("do"), str) and move["do"] in KINDS):
        return False
    effects = move.keys() - {"do", "at"}
    return _is_whole(move.get("at"), 0, _MAX_TIME) and all(
        name in EFFECTS
        and isinstance(move[name], list)
        and bool(move[name])
        and all(_is_on_board(item, name, board) for item in move[name])
        for name in effects
    )


def _is_on_board(item: Any, effect: str, board: Board) -> bool:
    if not (isinstance(item, list) and all(type(number) is int for number in item)):
        return False
    if effect in ("add", "remove"):
        return len(item) == 4 and board.contains(Patch(*item))
    return len(item) == 3 and board.contains(Patch(item[0], item[1], 1, 1)) and 0 <= item[2] < len(board.clues)


def _is_whole(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most


def _require(condition: bool, detail: str) -> None:
    if not condition:
        raise RejectedSave("malformed", detail)
