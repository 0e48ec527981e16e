"""The statements of a sync, in plain SQL that suits SQLite and PostgreSQL alike."""

import json
import uuid
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, NamedTuple

from django.db import connection, transaction

from accounts.models import Player
from frontend.database import read, write
from play.player_lock import lock_player

from .merging import SaveData
from .models import ChangeCounter, Epoch, Solve
from .outlines import Outline, outline_of
from .packing import pack, unpack


class Key(NamedTuple):
    digest: str
    round: int


@dataclass(slots=True)
class Row:
    key: Key
    save: SaveData
    size: int
    on_time: bool = False
    change: int = 0

    def as_json(self) -> dict[str, Any]:
        return {"save": self.save, "change": self.change, "on_time": self.on_time}


class Write(NamedTuple):
    """A row with all that has to be worked out for it, so that none of that waits for the lock."""

    row: Row
    packed: str
    outline: Outline

    @classmethod
    def of(cls, row: Row, text: str) -> "Write":
        return cls(row, pack(text), outline_of(row.save))


class Usage(NamedTuple):
    bytes: int
    rounds: int

    def plus(self, more: "Usage") -> "Usage":
        return Usage(self.bytes + more.bytes, self.rounds + more.rounds)


class Ledger(NamedTuple):
    """Where a player stands."""

    epoch: str
    last: int
    usage: Usage
    has_solves_due: bool


def _ledger_rows(player: Player, now: datetime) -> list[Any]:
    statement = """
        SELECT name, "last", bytes, rounds,
            EXISTS (SELECT 1 FROM play_solve WHERE player_id = %s AND counts_from <= %s)
        FROM play_epoch, play_changecounter WHERE id = 1 AND player_id = %s"""
    return read(statement, [player.pk, connection.ops.adapt_datetimefield_value(now), player.pk])


def cursor_of(player: Player, now: datetime) -> dict[str, object] | None:
    """Where a device that is level would be. None if only a sync can tell."""
    for epoch, last, _, _, is_due in _ledger_rows(player, now):
        return None if is_due else {"epoch": str(uuid.UUID(str(epoch))), "change": last}
    return None


def ledger_of(player: Player, now: datetime) -> Ledger:
    """A new player has no counter, and gets one here."""
    if not (found := _ledger_rows(player, now)):
        with transaction.atomic():
            lock_player(player)
            Epoch.objects.get_or_create(pk=1)
            ChangeCounter.objects.bulk_create([ChangeCounter(player=player)], ignore_conflicts=True)
            found = _ledger_rows(player, now)
    [(epoch, last, size, rounds, is_due)] = found
    return Ledger(str(uuid.UUID(str(epoch))), last, Usage(size, rounds), bool(is_due))


def sizes_of(player: Player, keys: Collection[Key]) -> dict[Key, int]:
    statement = """
        SELECT named.digest, named.round, size FROM named
        LEFT JOIN play_save s ON s.player_id = %s AND s.digest = named.digest AND s.round = named.round"""
    found = _read_named("digest, round", keys, statement, [player.pk])
    return {Key(digest, number): size or 0 for digest, number, size in found}


def load(player: Player, keys: Collection[Key]) -> tuple[dict[Key, Row], set[str]]:
    """Return the rounds that are stored, and the digests of the boards that have a solve."""
    statement = """
        SELECT named.digest, named.round, data, size, s.on_time, change, solve.id FROM named
        LEFT JOIN play_save s ON s.player_id = %s AND s.digest = named.digest AND s.round = named.round
        LEFT JOIN play_solve solve ON solve.player_id = %s AND solve.digest = named.digest"""
    found = _read_named("digest, round", keys, statement, [player.pk, player.pk])
    rows = [_row(*columns) for *columns, _ in found if columns[2] is not None]
    return {row.key: row for row in rows}, {digest for digest, *_, solve in found if solve}


def changes_after(player: Player, change: int, most: int) -> list[tuple[int, int]]:
    """List the next changes, each with its save's size."""
    statement = "SELECT change, size FROM play_save WHERE player_id = %s AND change > %s ORDER BY change LIMIT %s"
    return read(statement, [player.pk, change, most])


def load_changes(player: Player, changes: Sequence[int]) -> list[Row]:
    """A round that has changed again since it was listed is left out, and comes later under its new number."""
    statement = f"""
        SELECT digest, round, data, size, on_time, change FROM play_save
        WHERE player_id = %s AND change IN ({", ".join(["%s"] * len(changes))})"""
    return [_row(*columns) for columns in read(statement, [player.pk, *changes])] if changes else []


def claim(player: Player, changes: int, growth: Usage, *, if_last: int | None = None) -> bool:
    """Raise the counter. Done first in a transaction, it makes changes commit in the order of their numbers."""
    statement = """
        UPDATE play_changecounter SET "last" = "last" + %s, bytes = bytes + %s, rounds = rounds + %s
        WHERE player_id = %s AND "last" = COALESCE(%s, "last")"""
    return bool(write(statement, [changes, *growth, player.pk, if_last]))


def put(player: Player, writes: list[Write], now: datetime) -> None:
    names = ["data", "size", "on_time", "change", "changed", *Outline._fields]
    statement = f"""
        INSERT INTO play_save (player_id, digest, round, {", ".join(names)}) VALUES (%s, %s, %s{", %s" * len(names)})
        ON CONFLICT (player_id, digest, round)
        DO UPDATE SET {", ".join(f"{name} = excluded.{name}" for name in names)}"""
    changed = connection.ops.adapt_datetimefield_value(now)
    values = [
        [player.pk, *row.key, json.dumps(packed), row.size, row.on_time, row.change, changed, *outline]
        for row, packed, outline in writes
    ]
    with connection.cursor() as cursor:
        cursor.executemany(statement, values)


def put_solves(solves: list[Solve]) -> None:
    """A board's solve keeps the origin that it first had."""
    if not solves:
        return
    fields = [field for field in Solve._meta.concrete_fields if not field.primary_key]
    names = [str(field.column) for field in fields]
    changing = [name for name in names if name not in ("player_id", "digest", "code", "origin", "is_crowded_out")]
    statement = f"""
        INSERT INTO play_solve ({", ".join(names)}) VALUES ({", ".join(["%s"] * len(names))})
        ON CONFLICT (player_id, digest) DO UPDATE SET {", ".join(f"{name} = excluded.{name}" for name in changing)}"""
    with connection.cursor() as cursor:
        rows = [
            [field.get_db_prep_save(getattr(solve, field.attname), cursor.db) for field in fields] for solve in solves
        ]
        cursor.executemany(statement, rows)


def days_of(digests: Collection[str]) -> dict[str, date]:
    """Say which of the boards are dailies, released or not."""
    statement = f"""
        SELECT digest, date FROM puzzles_board b JOIN puzzles_daily ON board_id = b.id
        WHERE digest IN ({", ".join(["%s"] * len(digests))})"""
    return dict(read(statement, list(digests))) if digests else {}


def solves_from(origins: dict[str, int]) -> dict[str, int]:
    """Count each board's solves that have its origin."""
    statement = """
        SELECT named.digest, (
            SELECT COUNT(CASE WHEN digest = named.digest THEN 1 END) FROM play_solve WHERE origin = named.origin
        ) FROM named"""
    return dict(_read_named("digest, origin", origins.items(), statement, []))


class Past(NamedTuple):
    """The earliest of each thing in a board's stored rounds."""

    opened: int | None
    first_move_at: int | None
    revealed_round: int | None
    revealed_at: int | None


def pasts_of(player: Player, releases: dict[str, int]) -> dict[str, Past]:
    """Sum up each board's rounds in the database. An opening before the board's release is not believed."""
    statement = """
        SELECT named.digest,
            MIN(CASE WHEN opened >= named.released THEN opened END),
            MIN(CASE WHEN first_move_at >= named.released THEN first_move_at END),
            MIN(CASE WHEN revealed_at IS NOT NULL THEN round END),
            MIN(revealed_at)
        FROM named LEFT JOIN play_save s ON s.player_id = %s AND s.digest = named.digest GROUP BY named.digest"""
    found = _read_named("digest, released", releases.items(), statement, [player.pk])
    return {digest: Past(*columns) for digest, *columns in found}


def _row(digest: str, number: int, text: str, size: int, on_time: int, change: int) -> Row:
    return Row(Key(digest, number), unpack(json.loads(text)), size, bool(on_time), change)


def _read_named(columns: str, pairs: Collection[tuple[str, int]], statement: str, values: list[Any]) -> list[Any]:
    """Run a statement that reads the pairs as a table, `named`."""
    table = f"WITH named ({columns}) AS (VALUES {', '.join(['(%s, %s)'] * len(pairs))})"
    return read(table + statement, [*(value for pair in pairs for value in pair), *values]) if pairs else []
