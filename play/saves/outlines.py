"""What crediting needs of a round that has not changed. It is kept beside the save, so that is never read again.

A round's finishes are no part of it: the earliest of them is the board's solve.
"""

from typing import NamedTuple

from .merging import SaveData


class Outline(NamedTuple):
    started: bool
    opened: int
    first_move_at: int | None
    revealed_at: int | None


def outline_of(save: SaveData) -> Outline:
    logs = [log["moves"] for log in save["logs"] if log["moves"]]
    reveals = (move["at"] for moves in logs for move in moves if move["do"] == "reveal")
    first_move_at = min((moves[0]["at"] for moves in logs), default=None)
    return Outline(bool(logs), save["opened"], first_move_at, min(reveals, default=None))
