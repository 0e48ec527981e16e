"""Backing up and restoring the SQLite file."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from django.core.management import CommandError
from django.db import connection
from django.utils import timezone


def lock_file() -> Path:
    """Name the file that each server shares, and that a restore must have alone."""
    return Path(f"{_database()}-lock")


def back_up(target: Path) -> None:
    with _open_whole(_database(), "mode=rw") as database, _blaming(target, "written"):
        _copy(database, target)


def restore(source: Path) -> Path | None:
    target = _database()
    if target.exists() and target.samefile(source):
        raise CommandError(f"{source} is the site's own database, not a backup. Nothing was changed.")
    # Only an immutable file can be read from a read-only folder, but that would overlook a log copied along with it.
    access = "mode=ro" if Path(f"{source.resolve()}-wal").exists() else "immutable=1"
    with _open_whole(source, access) as backup, _blaming(target, "written"):
        if not _is_damaged(target):
            _copy(backup, target)
            return None
        with tempfile.TemporaryDirectory(prefix="restoring-", dir=target.parent) as folder:
            _copy(backup, draft := Path(folder) / target.name)
            with suppress(FileNotFoundError, PermissionError):  # When root restores, the file stays the site's.
                shutil.copymode(target, draft)
                os.chown(draft, target.stat().st_uid, target.stat().st_gid)
            aside = _set_aside(target)
            draft.replace(target)
        return aside


def _database() -> Path:
    return Path(connection.settings_dict["NAME"]).resolve()


@contextmanager
def _blaming(file: Path, action: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise CommandError(f"{file} could not be {action}: {error}. Nothing was changed.") from None


def _open(file: Path, access: str) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{file.resolve().as_uri()}?{access}", uri=True, timeout=30))


@contextmanager
def _open_whole(file: Path, access: str) -> Iterator[sqlite3.Connection]:
    with _blaming(file, "read"), _open(file, access) as database:
        if not _is_whole(database, file):
            raise sqlite3.DatabaseError("it is damaged")
        database.execute("SELECT count(*) FROM puzzles_board")  # It is one of ours.
        yield database


def _is_whole(database: sqlite3.Connection, file: Path) -> bool:
    # SQLite reads the lost end of a page as zeros, which its own check can miss.
    (page_size,) = database.execute("PRAGMA page_size").fetchone()
    return not file.stat().st_size % page_size and database.execute("PRAGMA quick_check").fetchone() == ("ok",)


def _is_damaged(file: Path) -> bool:
    """Look without writing, so that whatever can still be rescued stays as it is."""
    if not (file.exists() and file.stat().st_size):
        return Path(f"{file}-wal").exists()  # SQLite would delete a log that has lost its database.
    try:
        with _open(file, "mode=ro") as database:
            return not _is_whole(database, file)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")):
            return True
        raise


def _copy(database: sqlite3.Connection, target: Path) -> None:
    with _open(target, "mode=rwc") as copy:
        database.backup(copy)


def _set_aside(file: Path) -> Path:
    """Move a database with its logs, which would otherwise be played into the file that takes its place."""
    folder = Path(tempfile.mkdtemp(prefix=f"damaged-{timezone.now():%Y-%m-%d}-", dir=file.parent))
    for suffix in ("-wal", "-shm", "-journal", ""):
        with suppress(FileNotFoundError):
            Path(f"{file}{suffix}").rename(folder / f"{file.name}{suffix}")
    return folder
