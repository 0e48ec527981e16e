"""Backups in each database's own format, which any later release can restore and then migrate."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from django.core.management import CommandError
from django.db import connection

from config import locks

from . import postgresql, sqlite

_SIGNATURES = {"sqlite": b"SQLite format 3", "postgresql": b"PGDMP"}


def back_up(target: Path) -> None:
    """Copy the database as of one moment, while the site runs."""
    try:
        target.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise CommandError(f"{target}: {error.strerror}. A backup goes to a new file.") from None
    try:
        if connection.vendor == "sqlite":
            sqlite.back_up(target)
        else:
            postgresql.back_up(target)
    except BaseException:  # Ctrl+C too: half a backup must not pass for one.
        target.unlink()
        raise


def restore(source: Path) -> Path | None:
    """Replace the database with a backup: wholly, or not at all. Return where a damaged database was set aside."""
    require_format(source, connection.vendor)
    if connection.vendor == "sqlite":
        return sqlite.restore(source)
    postgresql.restore(source)
    return None


def require_format(source: Path, vendor: str) -> None:
    try:
        with source.open("rb") as file:
            matches = file.read(16).startswith(_SIGNATURES[vendor])
    except OSError as error:
        raise CommandError(f"{source}: {error.strerror}.") from None
    if not matches:
        raise CommandError(f"{source} is not a {vendor} database or backup. Nothing was changed.")


@contextmanager
def site_stopped(*, ignore_connections: bool) -> Iterator[None]:
    """Refuse if the site is running. On SQLite, keep it from starting too."""
    with ExitStack() as held:
        if connection.vendor == "sqlite":
            if not held.enter_context(locks.alone(sqlite.lock_file(), wait=False)):
                raise CommandError("The site, or another restore, is running. Stop it first. Nothing was changed.")
        elif not ignore_connections and postgresql.is_in_use():
            raise CommandError(
                "The site seems to be running, since something is connected as it would be. Stop it first, or add "
                "--ignore-connections if that is only a pooler. Nothing was changed."
            )
        yield
