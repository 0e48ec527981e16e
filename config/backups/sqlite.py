"""Backing up and restoring the SQLite file."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from django.core.management import CommandError
from django.db import connection
from django.utils import timezone

from . import contents


def lock_file() -> Path:
    """Name the file that each server shares, and that a restore must have alone."""
    return Path(f"{_database()}-lock")


def back_up(target: Path) -> None:
    with _open_whole(_database(), "mode=rw") as database, _blaming(target, "written"):
        database.execute("SELECT count(*) FROM puzzles_board")  # There is a site to back up.
        _copy(database, target)


def is_the_sites(file: Path) -> bool:
    return _database().exists() and _database().samefile(file)


@contextmanager
def checked(source: Path) -> Iterator[Callable[[], object]]:
    """Yield what puts a sound backup in the database's place."""
    if is_the_sites(source):
        raise CommandError(f"{source} is the site's own database, not a backup. Nothing was changed.")
    # Only an immutable file can be read from a read-only folder, but that would overlook a log copied along with it.
    access = "mode=ro" if Path(f"{source.resolve()}-wal").exists() else "immutable=1"
    target = _database()
    with _open_whole(source, access) as backup, _blaming(target, "written"):
        tables = [name for (name,) in backup.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        has_migrations = "django_migrations" in tables
        migrations = backup.execute("SELECT app, name FROM django_migrations").fetchall() if has_migrations else []
        contents.require_ours(source, migrations, tables)
        with tempfile.TemporaryDirectory(prefix="restoring-", dir=target.parent) as folder:
            _copy(backup, draft := Path(folder) / target.name)
            with suppress(FileNotFoundError, PermissionError):  # When root restores, the file stays the site's.
                shutil.copymode(target, draft)
                os.chown(draft, target.stat().st_uid, target.stat().st_gid)
            # A sound database is written through SQLite, which sees to its logs. A damaged one is gone by then.
            yield lambda: _copy(backup, target) if target.exists() else draft.replace(target)


def read_column(statement: str) -> list[str] | None:
    """None if the database cannot answer. One that is damaged elsewhere still may."""
    if not (_database().exists() and _database().stat().st_size):
        return None  # Opening it would delete its log.
    with suppress(sqlite3.Error), _open(_database(), "mode=ro") as database:
        return [value for (value,) in database.execute(statement)]
    return None


def keep(copy: Path) -> str | None:
    """Keep the database that is about to be replaced, and say where."""
    file = _database()
    if _is_damaged(file):
        return f"The database was damaged. Its files are now in {_set_aside(file)}."
    if not (file.exists() and file.stat().st_size):
        return None
    with _blaming(copy, "written"), _open(file, "mode=ro") as database:
        copy.touch(mode=0o600)
        try:
            _copy(database, copy)
        except BaseException:
            copy.unlink()
            raise
    return f"The database that is being replaced is kept in {copy}."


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
