"""Backups in each database's own format, which any later release can restore and then migrate."""

import os
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

from django.core.management import CommandError
from django.db import connection

_SIGNATURES = {"sqlite": b"SQLite format 3", "postgresql": b"PGDMP"}


def back_up(target: Path) -> None:
    """Copy the database as of one moment, while the site runs."""
    try:
        target.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise CommandError(f"{target}: {error.strerror}. A backup goes to a new file.") from None
    try:
        if connection.vendor == "sqlite":
            _copy_sqlite(Path(connection.settings_dict["NAME"]), target)
        else:
            _run("pg_dump", "--format=custom", f"--file={target}")
    except CommandError:
        target.unlink()
        raise


def restore(source: Path) -> None:
    """Replace the database with a backup: wholly, or not at all."""
    require_format(source, connection.vendor)
    if connection.vendor == "sqlite":
        _copy_sqlite(source, Path(connection.settings_dict["NAME"]))
        return
    script = _run("pg_restore", "--no-owner", "--no-privileges", "--file=-", str(source), connect=False)
    # Emptying the schema also drops tables that later migrations added, which `--clean` would leave in the way.
    fresh = b"DROP SCHEMA public CASCADE; CREATE SCHEMA public;\n"
    _run(
        "psql",
        "--no-psqlrc",
        "--quiet",
        "--single-transaction",
        "--set=ON_ERROR_STOP=1",
        "--file=-",
        send=fresh + script,
    )


def require_format(source: Path, vendor: str) -> None:
    try:
        with source.open("rb") as file:
            matches = file.read(16).startswith(_SIGNATURES[vendor])
    except OSError as error:
        raise CommandError(f"{source}: {error.strerror}.") from None
    if not matches:
        raise CommandError(f"{source} is not a {vendor} database or backup. Nothing was changed.")


def _copy_sqlite(source: Path, target: Path) -> None:
    try:
        with closing(sqlite3.connect(source)) as old:
            is_whole = old.execute("PRAGMA quick_check").fetchone() == ("ok",)
            if not (is_whole and old.execute("SELECT count(*) FROM puzzles_board").fetchone()):
                raise sqlite3.DatabaseError("it is damaged")
            with closing(sqlite3.connect(target, timeout=30)) as new:
                old.backup(new)
    except sqlite3.Error as error:
        raise CommandError(f"{source} could not be copied: {error}. Nothing was changed.") from None


def _run(*command: str, send: bytes = b"", connect: bool = True) -> bytes:
    config = connection.settings_dict
    names = {
        "PGHOST": "HOST",
        "PGPORT": "PORT",
        "PGUSER": "USER",
        "PGPASSWORD": "PASSWORD",
        "PGDATABASE": "NAME",
    }
    access = {name: str(config[key]) for name, key in names.items() if connect and config[key]}
    try:
        return subprocess.run(command, input=send, env=os.environ | access, capture_output=True, check=True).stdout
    except FileNotFoundError:
        raise CommandError(f"{command[0]} is missing. Install PostgreSQL's client programs.") from None
    except subprocess.CalledProcessError as error:
        raise CommandError(f"{command[0]} failed: {error.stderr.decode(errors='replace').strip()}") from None
