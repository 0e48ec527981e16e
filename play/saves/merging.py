"""A save, and how two copies of one merge. frontend/static/game/saves.js is its twin."""

import json
import re
from typing import NotRequired, TypedDict, cast

from .moves import EFFECTS, Move

VERSION = 1
MODES = ("daily", "catalog", "library", "masters", "unlimited", "link")
"""Where a board was met. If it was met in two ways, the earlier in this list stays."""
_MOST_UNKNOWN = 1000
_UNSTORABLE = re.compile(r"\\u(?:0000|d[89a-f])|NaN|Infinity")
_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)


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
    shikaku_date: NotRequired[str]


def merge(one: SaveData, other: SaveData) -> SaveData:
    return merge_all([one, other])


def merge_all(saves: list[SaveData]) -> SaveData:
    """Keep every log that is not a prefix of another. Order and repetition make no difference."""
    merged: SaveData = {
        "v": VERSION,
        "code": saves[0]["code"],
        "round": saves[0]["round"],
        "mode": min((save["mode"] for save in saves), key=MODES.index),
        "difficulty": min((save["difficulty"] for save in saves if save["difficulty"]), default=None),
        "date": min((save["date"] for save in saves if save["date"]), default=None),
        "opened": min(save["opened"] for save in saves),
        "logs": _without_prefixes([log for save in saves for log in save["logs"]]),
    }
    if days := [save["shikaku_date"] for save in saves if "shikaku_date" in save]:
        merged["shikaku_date"] = min(days)
    return cast(SaveData, _unknown_fields(saves) | merged)


def _unknown_fields(saves: list[SaveData]) -> dict[str, object]:
    """A later release's fields are kept, if they are small and any database can hold them. The least value stays."""
    found: dict[str, str] = {}
    for save in saves:
        for name in save.keys() - SaveData.__annotations__.keys():
            text = json.dumps(cast(dict[str, object], save)[name], sort_keys=True)
            if (
                name.isascii()
                and name.isidentifier()
                and len(name + text) <= _MOST_UNKNOWN
                and not _UNSTORABLE.search(text)
            ):
                found[name] = min(text, found.get(name, text))
    return {name: json.loads(text) for name, text in found.items()}


def compact(value: object) -> str:
    return _ENCODER.encode(value)


def _without_prefixes(logs: list[Log]) -> list[Log]:
    longest = max(logs, key=lambda log: (len(log["moves"]), log["elapsed"]))
    if all(log["moves"] == longest["moves"][: len(log["moves"])] for log in logs):  # As with one device.
        return [longest]
    by_moves: dict[tuple[str, ...], Log] = {}
    for log in logs:
        key = tuple(map(_key, log["moves"]))
        if key not in by_moves or log["elapsed"] > by_moves[key]["elapsed"]:
            by_moves[key] = log
    keys = sorted(by_moves)  # A prefix sorts just before a log that extends it.
    return [by_moves[key] for key, after in zip(keys, [*keys[1:], None], strict=True) if not _extends(after, key)]


def _key(move: Move) -> str:
    return compact([move["at"], move["do"], *(move.get(effect, []) for effect in EFFECTS)])


def _extends(longer: tuple[str, ...] | None, prefix: tuple[str, ...]) -> bool:
    return longer is not None and longer[: len(prefix)] == prefix
