"""Backups in each database's own format, which any later release can restore and then migrate."""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from itertools import chain, count
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from accounts import deletion
from config import locks

from . import postgresql, sqlite

_SIGNATURES = {"sqlite": b"SQLite format 3", "postgresql": b"PGDMP"}


def back_up(target: Path) -> Path | None:
    """Copy the database as of one moment, while the site runs. Return where an earlier backup of that name now is."""
    is_sqlite = connection.vendor == "sqlite"
    if target.exists() and (not _has_format(target, connection.vendor) or (is_sqlite and sqlite.is_the_sites(target))):
        raise CommandError(f"{target} exists and is not an earlier backup. Give another name.")
    try:
        # Half a backup must not pass for one, so it takes its name only when it is whole.
        with tempfile.TemporaryDirectory(prefix=f".{target.name}-", dir=target.parent) as folder:
            (draft := Path(folder) / "backup").touch(mode=0o600)
            (sqlite.back_up if is_sqlite else postgresql.back_up)(draft)
            earlier = target.rename(_dated(target, target.stat().st_mtime)) if target.exists() else None
            draft.replace(target)
    except OSError as error:
        raise CommandError(f"{target}: {error.strerror}.") from None
    return earlier


def restore(source: Path, say: Callable[[str], None]) -> None:
    """Replace the database with a backup: wholly, or not at all. What it replaces is kept."""
    require_format(source, connection.vendor)
    engine = sqlite if connection.vendor == "sqlite" else postgresql
    with engine.checked(source) as put_in_place:
        marks = engine.read_column(deletion.MARKS)
        if kept := engine.keep(_dated(settings.DATA_DIR / "replaced.backup", datetime.now(UTC).timestamp())):
            say(kept)
        put_in_place()
    if marks is None:
        say("No earlier database could be read here, so any account that was deleted since the backup has come back.")
    deletion.leave_marks(marks or [])


def require_format(source: Path, vendor: str) -> None:
    if not _has_format(source, vendor):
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


def _has_format(source: Path, vendor: str) -> bool:
    try:
        with source.open("rb") as file:
            return file.read(16).startswith(_SIGNATURES[vendor])
    except OSError as error:
        raise CommandError(f"{source}: {error.strerror}.") from None


def _dated(file: Path, timestamp: float) -> Path:
    """Return a free name beside a file, such as site-2026-06-10-120000.backup."""
    stem = f"{file.stem}-{datetime.fromtimestamp(timestamp, UTC):%Y-%m-%d-%H%M%S}"
    names = (file.with_stem(stem + more) for more in chain([""], (f"-{number}" for number in count(2))))
    return next(name for name in names if not os.path.lexists(name))
