"""Sharing the database: its few connections, SQLite's one lock, and cheap statements."""

import time
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from django.db import connection

_WORK_SECONDS, _REST_SECONDS = 0.015, 0.03


def read(statement: str, values: Sequence[Any]) -> list[Any]:
    """Plain SQL is for what every visit runs: the ORM takes several times longer to build it than it takes to run."""
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return list(cursor.fetchall())


def write(statement: str, values: Sequence[Any]) -> int:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return int(cursor.rowcount)


def let_go() -> None:
    """Return this thread's connection to PostgreSQL's pool before a long wait. The next query takes another."""
    if not connection.in_atomic_block:
        connection.close_if_unusable_or_obsolete()


def time_limit(seconds: float) -> str:
    """The SQL that has PostgreSQL end a session's slow statements. A commit answers only to the second setting."""
    return f"SET statement_timeout = {round(seconds * 1000)}; SET lock_timeout = {round(seconds * 1000)}"


def giving_way(writes: Iterable[object]) -> Iterator[None]:
    """Run a long series of short writes. SQLite keeps no queue: a waiting write tries again, at first every 25 ms."""
    began = time.monotonic()
    for _ in writes:
        if (
            connection.vendor == "sqlite"
            and not connection.in_atomic_block
            and time.monotonic() - began > _WORK_SECONDS
        ):
            time.sleep(_REST_SECONDS)
            began = time.monotonic()
        yield
