"""Backing up and restoring with PostgreSQL's own programs, on the very server that the site uses."""

import os
import subprocess
import tempfile
from pathlib import Path

import psycopg
from django.core.management import CommandError
from django.db import connection

# Emptying the schema also drops tables that later migrations added, which `--clean` would leave in the way.
_EMPTY = b"DROP SCHEMA public CASCADE; CREATE SCHEMA public;\n"
_OTHERS = """
    SELECT FROM pg_stat_activity
    WHERE datname = current_database() AND usename = session_user AND backend_type = 'client backend'
    AND application_name = current_setting('application_name') AND pid <> pg_backend_pid()"""


def back_up(target: Path) -> None:
    with _connect() as site:
        _run_as(site, "pg_dump", "--format=custom", f"--file={target.resolve()}")


def restore(source: Path) -> None:
    try:
        script = _run("pg_restore", "--no-owner", "--no-privileges", "--file=-", str(source.resolve()))
    except CommandError as error:
        raise CommandError(f"{source} could not be read, so nothing was changed. {error}") from None
    with _connect() as site:
        if site.info.server_version < 170_000:
            # From 17 on, pg_restore opens with a setting that earlier servers refuse. The data is left alone.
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
