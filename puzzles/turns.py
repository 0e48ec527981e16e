"""Changes to what is curated take turns, so that each decides on what the last one left."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction

_LOCK = int.from_bytes(b"curating")


@contextmanager
def in_turn() -> Iterator[None]:
    """Open a transaction that no other turn overlaps. On SQLite, every transaction is one."""
    with transaction.atomic():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_LOCK])
        yield
