"""What crediting needs of a round that has not changed. It is kept beside the save, so that is never read again.

A round's finishes are no part of it: the earliest of them is the board's solve.
"""

from collections.abc import Collection
from typing import NamedTuple

from django.db import connection, transaction
from django.db.models import F

from accounts.models import User

from .merging import SaveData
from .models import Save

_MOST_ROUNDS = 5000
_MOST_BYTES = 10_000_000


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


def fill_in(user: User, digests: Collection[str]) -> None:
    """Outline rounds that the first release stored, as many as one request may."""
    rows = Save.objects.filter(user=user, digest__in=digests).exclude(outlined=F("change")).order_by("pk")
    total, last = 0, 0
    for pk, size in rows.values_list("pk", "size")[:_MOST_ROUNDS]:
        if (total := total + size) <= _MOST_BYTES:
            last = pk
    saves = rows.filter(pk__lte=last).values_list("pk", "change", "data")
    values = [[*outline_of(save), pk, change] for pk, change, save in saves]
    settings = ", ".join(f"{name} = %s" for name in Outline._fields)
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.executemany(f"UPDATE play_save SET {settings}, outlined = change WHERE id = %s AND change = %s", values)
