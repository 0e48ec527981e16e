"""Sharing the few connections to the database."""

from django.db import connection


def let_go() -> None:
    """Return this thread's connection to PostgreSQL's pool before a long wait. The next query takes another."""
    if not connection.in_atomic_block:
        connection.close_if_unusable_or_obsolete()
