"""One item of a sync: a whole save, or the moves that follow a stored one."""

from typing import Any, NamedTuple

from puzzles.engine.board import Board
from puzzles.engine.code import digest

from . import checks
from .merging import Log, SaveData
from .storage import Key, Row


class After(NamedTuple):
    change: int
    moves: int
    at: int


class Upload(NamedTuple):
    key: Key
    save: SaveData
    board: Board
    after: After | None

    def whole(self, stored: Row | None) -> SaveData | None:
        """Return the save that the device means, or None if its moves follow something that is not stored."""
        checks.check_date(self.save, stored=stored.save["date"] if stored else None)
        if not self.after:
            return self.save
        if not stored or stored.change != self.after.change or len(stored.save["logs"]) != 1:
            return None
        first, [new] = stored.save["logs"][0]["moves"][: self.after.moves], self.save["logs"]
        if not first or len(first) < self.after.moves or first[-1]["at"] != self.after.at:
            return None
        log: Log = {"moves": first + new["moves"], "elapsed": new["elapsed"]}
        checks.check_log_size(log)
        return {**self.save, "logs": [log]}


def read(item: Any, *, brief: bool) -> Upload:
    after = None
    if brief and isinstance(item, dict) and "after" in item:
        after, item = _read_after(item["after"]), item.get("save")
    save, board = checks.check_all_but_date(item)
    if after and len(save["logs"]) != 1:
        raise checks.RejectedSave("malformed", "New moves come in one log.")
    return Upload(Key(digest(save["code"]), save["round"]), save, board, after)


def _read_after(after: Any) -> After:
    if not (isinstance(after, dict) and all(checks.is_whole(after.get(name), 0, 2**53) for name in After._fields)):
        raise checks.RejectedSave("malformed", "`after` has three whole numbers: change, moves and at.")
    return After(*(after[name] for name in After._fields))
