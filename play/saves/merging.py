"""A save, and how two copies of one merge. frontend/static/game/saves.js is its twin."""

import json
from typing import TypedDict

from .moves import EFFECTS, Move

VERSION = 1
MODES = ("daily", "catalog", "library", "unlimited", "link")
"""Where a board was met. If it was met in two ways, the earlier in this list stays."""


class Log(TypedDict):
    moves: list[Move]
    elapsed: int


class SaveData(TypedDict):
    v: int
    code: str
    round: int
    mode: str
    difficulty: str | None
    date: str | None
    opened: int
    logs: list[Log]


def merge(one: SaveData, other: SaveData) -> SaveData:
    """Keep every log that is not a prefix of another. Order and repetition make no difference."""
    by_moves: dict[tuple[str, ...], Log] = {}
    for log in one["logs"] + other["logs"]:
        key = tuple(map(_key, log["moves"]))
        if key not in by_moves or log["elapsed"] > by_moves[key]["elapsed"]:
            by_moves[key] = log
    keys = sorted(by_moves)  # A prefix sorts just before a log that extends it.
    logs = [by_moves[key] for key, after in zip(keys, [*keys[1:], None], strict=True) if not _extends(after, key)]
    return {
        "v": VERSION,
        "code": one["code"],
        "round": one["round"],
        "mode": min(one["mode"], other["mode"], key=MODES.index),
        "difficulty": min(filter(None, (one["difficulty"], other["difficulty"])), default=None),
        "date": min(filter(None, (one["date"], other["date"])), default=None),
        "opened": min(one["opened"], other["opened"]),
        "logs": logs,
    }


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _key(move: Move) -> str:
    return compact([move["at"], move["do"], *(move.get(effect, []) for effect in EFFECTS)])


def _extends(longer: tuple[str, ...] | None, prefix: tuple[str, ...]) -> bool:
    return longer is not None and longer[: len(prefix)] == prefix
