"""Backing up and restoring with PostgreSQL's own programs, on the very server that the site uses."""

import os
import re
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import psycopg
from django.core.management import CommandError
from django.db import connection

from . import contents

# Emptying the schema also drops tables that later migrations added, which `--clean` would leave in the way.
_EMPTY = b"DROP SCHEMA public CASCADE; CREATE SCHEMA public;\n"
_PARTS = ("TABLE", "TABLE DATA", "CONSTRAINT")
_OTHERS = """
    SELECT FROM pg_stat_activity
    WHERE datname = current_database() AND usename = session_user AND backend_type = 'client backend'
    AND application_name = current_setting('application_name') AND pid <> pg_backend_pid()"""


def back_up(target: Path) -> None:
    with _connect() as site:
        _run_as(site, "pg_dump", "--format=custom", f"--file={target.resolve()}")


@contextmanager
def checked(source: Path) -> Iterator[Callable[[], object]]:
    """Yield what puts a sound backup in the database's place. Writing its script reads every byte of it."""
    file = str(source.resolve())
    try:
        script = _run("pg_restore", "--no-owner", "--no-privileges", "--file=-", file)
        entries = _run("pg_restore", "--list", file).decode(errors="replace")
        rows = _run("pg_restore", "--data-only", "--table=django_migrations", "--file=-", file).decode(errors="replace")
    except CommandError as error:
        raise CommandError(f"{source} could not be read, so nothing was changed. {error}") from None
    # pg_dump can leave out any of a table's three parts.
    tables = set.intersection(*(set(re.findall(rf"\d {part} \S+ (\w+) ", entries)) for part in _PARTS))
    contents.require_ours(source, re.findall(r"(?m)^\d+\t(\w+)\t(\w+)\t", rows), tables)
    yield partial(_replace_with, script)


def read_column(statement: str) -> list[str] | None:
    """None if the database cannot answer."""
    with _connect() as site, suppress(psycopg.Error):
        return [value for (value,) in site.execute(statement)]
    return None


def keep(copy: Path) -> str | None:
    """Keep the database that is about to be replaced, and say where."""
    if read_column("SELECT tablename FROM pg_tables WHERE schemaname = 'public'") == []:
        return None
    try:
        copy.touch(mode=0o600)
        back_up(copy)
    except (CommandError, OSError) as error:
        copy.unlink(missing_ok=True)
        advice = "If it is damaged, restore into a new, empty database."
        raise CommandError(
            f"The present database could not be kept, so nothing was changed. {advice} {error}"
        ) from None
    return f"The database that is being replaced is kept in {copy}."


def _replace_with(script: bytes) -> None:
    with _connect() as site:
        if site.info.server_version < 170_000:
            # From 17 on, pg_restore opens with a setting that earlier servers refuse, and no option leaves it out.
            opening, first_entry, rest = script.partition(b"\n-- Name: ")
            script = opening.replace(b"\nSET transaction_timeout = 0;", b"") + first_entry + rest
        options = ["--no-psqlrc", "--quiet", "--single-transaction", "--set=ON_ERROR_STOP=1", "--file=-"]
        _run_as(site, "psql", *options, send=_EMPTY + script)


def is_in_use() -> bool:
    with _connect() as site:
        return site.execute(_OTHERS).fetchone() is not None


def _connect() -> psycopg.Connection:
    """Connect as the site does, but outside its pool, whose spare connections would look like a running site."""
    try:
        return psycopg.connect(**connection.get_connection_params(), autocommit=True)
    except psycopg.Error as error:
        reason = str(error).partition("\n")[0]
        raise CommandError(f"The database at DATABASE_URL cannot be used ({reason}). Nothing was changed.") from None


def _run_as(site: psycopg.Connection, *command: str, send: bytes = b"") -> None:
    """Give a program the options that this connection ended up with, and keep secrets off its command line."""
    info = site.info
    reached = {"host": info.host, "hostaddr": info.hostaddr, "port": info.port, "dbname": info.dbname}
    options = info.get_parameters() | reached | {"user": info.user}
    options.pop("service", None)  # Its contents are among the options by now.
    if options.get("sslcertmode") == "allow":
        del options["sslcertmode"]  # A default that libpq reports as a choice, and that programs before 16 refuse.
    if role := connection.settings_dict["OPTIONS"].get("assume_role"):
        options["options"] = f"{info.options} -c role=" + str(role).replace(" ", "\\ ")
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as file:
        print("[site]", *(f"{name}={value}" for name, value in options.items() if value), sep="\n", file=file)
        file.flush()
        # Given a host, Debian runs its newest client rather than that of a server on this machine.
        access = {"PGSERVICEFILE": file.name, "PGSERVICE": "site", "PGHOST": info.host, "PGPASSWORD": info.password}
        _run(*command, "--no-password", send=send, access=access)


def _run(*command: str, send: bytes = b"", access: dict[str, str] | None = None) -> bytes:
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PG")}
    try:
        run = subprocess.run(command, input=send, env=environment | (access or {}), capture_output=True, check=True)
    except FileNotFoundError:
        raise CommandError(f"{command[0]} is missing. Install PostgreSQL's client programs.") from None
    except subprocess.CalledProcessError as error:
        raise CommandError(f"{command[0]} failed: {error.stderr.decode(errors='replace').strip()}") from None
    return run.stdout
