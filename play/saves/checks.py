"""What the server accepts as a save. tests/vectors/saves.json keeps the browser's checks the same.

The limits lie far above real play. Only they are worded for players: the rest can fail only for another program.
"""

import re
from collections.abc import Callable
from datetime import date
from typing import Any, cast

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from puzzles.engine.board import Board, BoardError
from puzzles.engine.code import decode
from puzzles.engine.grading import DIFFICULTIES
from puzzles.translating import translate

from .merging import MODES, VERSION, Log, SaveData, compact
from .moves import KINDS

MAX_MOVES = 10_000
MAX_LOG_BYTES = 1_000_000
MAX_LOGS = 100
MAX_SAVE_BYTES = 1_900_000
MAX_ROUND = 100_000
MAX_TIME = 2**47  # In milliseconds: some four thousand years.

_DAY = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_REQUIRED = [name for name in SaveData.__annotations__ if name in SaveData.__required_keys__]
_BAD_DATE = "The date must be null or a day such as 2026-04-01."


class RejectedSave(ValueError):
    """A save that the server does not keep. The device still has it."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code


def check(item: Any) -> tuple[SaveData, Board]:
    save, board = check_all_but_date(item)
    check_date(save)
    return save, board


def check_all_but_date(item: Any) -> tuple[SaveData, Board]:
    _require(isinstance(item, dict), "A save is an object.")
    if not is_whole(item.get("v"), VERSION, VERSION):
        detail = _("This server reads saves of version %(version)s.") % {"version": VERSION}
        raise RejectedSave("unknown_version", detail)
    _require(item.keys() >= SaveData.__required_keys__, f"A save has {', '.join(_REQUIRED)}.")
    _require(isinstance(item["code"], str), "The code must be text.")
    try:
        board = decode(item["code"])
    except BoardError as error:
        raise RejectedSave("malformed", translate(error.message)) from None
    _require(is_whole(item["round"], 1, MAX_ROUND), f"The round must be from 1 to {MAX_ROUND}.")
    _require(item["mode"] in MODES, f"The mode must be one of {', '.join(MODES)}.")
    _require(
        item["difficulty"] in (None, *DIFFICULTIES), f"The difficulty must be null or one of {', '.join(DIFFICULTIES)}."
    )
    _require(item["date"] is None or (isinstance(item["date"], str) and bool(_DAY.fullmatch(item["date"]))), _BAD_DATE)
    if "shikaku_date" in item:
        _require(_is_day(item["shikaku_date"]), "The shikaku_date must be left out, or a day such as 2026-04-01.")
    _require(is_whole(item["opened"], 0, MAX_TIME), "The time of opening must be in milliseconds.")
    _require(isinstance(item["logs"], list) and bool(item["logs"]), "A save has a list of one or more logs.")
    for log in item["logs"]:
        check_log(log, board)
    return cast(SaveData, item), board


def check_date(save: SaveData, *, stored: str | None = None) -> None:
    """The first release kept days such as 2026-02-31, so a save may repeat the date that it is stored with."""
    if save["date"] and save["date"] != stored:
        try:
            date.fromisoformat(save["date"])
        except ValueError:
            raise RejectedSave("malformed", _BAD_DATE) from None


def check_log_size(log: Log) -> None:
    if len(log["moves"]) > MAX_MOVES or len(compact(log)) > MAX_LOG_BYTES:
        limits = {"moves": grouped(MAX_MOVES), "bytes": grouped(MAX_LOG_BYTES)}
        raise RejectedSave("too_large", _("A log holds up to %(moves)s moves and %(bytes)s bytes.") % limits)


def text_of(save: SaveData) -> str:
    """Return a merged save as it is stored, if it is small enough to keep."""
    if len(save["logs"]) > MAX_LOGS or len(text := compact(save)) > MAX_SAVE_BYTES:
        limits = {"versions": grouped(MAX_LOGS), "bytes": grouped(MAX_SAVE_BYTES)}
        raise RejectedSave("too_large", _("A save holds up to %(versions)s versions and %(bytes)s bytes.") % limits)
    return text


def grouped(number: int) -> str:
    """Write a limit as the reader's language does, such as 10,000."""
    return number_format(number, force_grouping=True)


def is_whole(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most


def _is_day(value: object) -> bool:
    try:
        return isinstance(value, str) and date.fromisoformat(value).isoformat() == value
    except ValueError:
        return False


def check_log(log: Any, board: Board) -> None:
    _require(isinstance(log, dict) and log.keys() == {"moves", "elapsed"}, "A log has moves and elapsed.")
    _require(is_whole(log["elapsed"], 0, MAX_TIME), "The elapsed time must be in milliseconds.")
    _require(isinstance(log["moves"], list), "The moves must be a list.")
    check_log_size(log)
    for number, move in enumerate(log["moves"], 1):
        if not _is_move(move, board):
            raise RejectedSave("malformed", f"Move {number} is not a move on this board.")


def _is_move(move: Any, board: Board) -> bool:
    if not (isinstance(move, dict) and isinstance(move.get("do"), str) and move["do"] in KINDS):
        return False
    return is_whole(move.get("at"), 0, MAX_TIME) and all(
        name in _FITS and isinstance(items, list) and bool(items) and all(_FITS[name](item, board) for item in items)
        for name, items in move.items()
        if name not in ("do", "at")
    )


def _is_patch(item: Any, board: Board) -> bool:
    return _are_numbers(item, 4) and board.contains(item)


def _is_mark(item: Any, board: Board) -> bool:
    if not _are_numbers(item, 3):
        return False
    row, col, clue = item
    return bool(0 <= row < board.height and 0 <= col < board.width and 0 <= clue < len(board.clues))


_FITS: dict[str, Callable[[Any, Board], bool]] = {
    "add": _is_patch,
    "remove": _is_patch,
    "mark": _is_mark,
    "unmark": _is_mark,
}


def _are_numbers(item: Any, count: int) -> bool:
    return isinstance(item, list) and len(item) == count and set(map(type, item)) == {int}


def _require(condition: bool, detail: str) -> None:
    if not condition:
        raise RejectedSave("malformed", detail)
