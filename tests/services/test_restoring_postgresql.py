import os
import shutil
import subprocess
from pathlib import Path

import psycopg
import pytest

from tests.servers import Postgres, certify, clean_environment, free_port, query, tatami, wait_for

pytestmark = pytest.mark.slow

NOTES = "SELECT note FROM notes"


def round_trip(url, environment, backup):
    """Back up, lose a note, and check that a restore brings it back to the database at `url`."""
    note = "SET transaction_timeout = 0;"  # Data that reads like a statement is still data.
    query(url, f"CREATE TABLE notes AS SELECT '{note}' AS note")
    run = tatami("backup", backup, env=environment)
    assert run.returncode == 0, run.stderr
    query(url, "DELETE FROM notes")
    run = tatami("restore", backup, "--replace", env=environment)
    assert run.returncode == 0, run.stderr
    assert query(url, NOTES) == [(note,)]


def wrap(folder, program, script):
    """Put a script ahead of one of PostgreSQL's programs, which it can call as $REAL."""
    (folder / program).write_text(f"#!/bin/sh\nREAL={shutil.which(program)}\n{script}\n")
    (folder / program).chmod(0o755)
    return {"PATH": f"{folder}{os.pathsep}{clean_environment()['PATH']}"}


def test_the_script_of_client_17_restores_to_an_older_server(cluster, tmp_path):
    """Debian has one version of the client, so this adds the line that 17 writes, in the same place."""
    newer = wrap(
        tmp_path,
        "pg_restore",
        '"$REAL" "$@" | awk \'{ print } /^SET idle_in_transaction_session_timeout/ { print "SET transaction_timeout = 0;" }\'',
    )
    round_trip(cluster["DATABASE_URL"], cluster | newer, tmp_path / "backup")


def test_stray_variables_lead_nowhere_else(cluster, postgres, tmp_path):
    other = postgres.new_database()
    query(other, "CREATE TABLE notes AS SELECT 'untouched' AS note")
    name = other.rsplit("/")[-1]
    (tmp_path / "services").write_text(f"[other]\ndbname={name}\n")
    stray = {"PGSERVICEFILE": str(tmp_path / "services"), "PGSERVICE": "other", "PGDATABASE": name}
    stray |= {"PGHOST": str(tmp_path), "PGHOSTADDR": "::1", "PGPORT": str(free_port()), "PGUSER": "nobody"}
    round_trip(cluster["DATABASE_URL"], cluster | stray, tmp_path / "backup")
    assert query(other, NOTES) == [("untouched",)]


def test_the_options_of_the_url_reach_a_server_that_insists_on_them(cluster, tmp_path):
    """The server wants TLS, a client certificate and a password, and the URL gives its address as options."""
    authority, certificate, key = certify(tmp_path, "127.0.0.1")
    key.chmod(0o600)
    with Postgres() as server:
        url, folder = server.new_database(), Path(server.folder)
        boards = subprocess.check_output(["pg_dump", cluster["DATABASE_URL"]])  # Quicker than proving them again.
        subprocess.run(["psql", "--no-psqlrc", url], input=boards, check=True, capture_output=True)
        query(url, "CREATE ROLE site SUPERUSER LOGIN PASSWORD 'hunter 2#'")
        for file, name in ((authority, "root.crt"), (certificate, "server.crt"), (key, "server.key")):
            shutil.chown(shutil.copy(file, folder / name), folder.owner())
        (folder / "postgresql.auto.conf").write_text("ssl = on\nssl_ca_file = 'root.crt'\n")
        (folder / "pg_hba.conf").write_text(
            "host all tatami 127.0.0.1/32 trust\nhostssl all site 127.0.0.1/32 scram-sha-256 clientcert=verify-ca\n"
        )
        query(url, "SELECT pg_reload_conf()")
        wait_for(lambda: query(url, "SHOW ssl") == [("on",)], "TLS")
        options = f"host=127.0.0.1&port={server.port}&sslmode=verify-full&sslrootcert={authority}&sslcert={certificate}&sslkey={key}"
        strict = cluster | {"DATABASE_URL": f"postgres://site:hunter%202%23@/{url.rsplit('/')[-1]}?{options}"}
        # With the options dropped, the programs would look here, and not for a server of this machine's own.
        strict["PGHOST"] = str(tmp_path)
        for program in ("pg_dump", "psql"):
            strict |= wrap(tmp_path, program, f'echo "$@" >> {tmp_path}/arguments; exec "$REAL" "$@"')
        round_trip(url, strict, tmp_path / "backup")
    assert "hunter" not in (tmp_path / "arguments").read_text()


@pytest.mark.parametrize(
    ("application", "flags", "is_refused"),
    [("", [], True), ("", ["--ignore-connections"], False), ("psql", [], False)],
)
def test_a_restore_is_refused_while_the_site_is_connected(cluster, tmp_path, application, flags, is_refused):
    assert tatami("backup", tmp_path / "backup", env=cluster).returncode == 0
    with psycopg.connect(cluster["DATABASE_URL"], application_name=application):
        run = tatami("restore", tmp_path / "backup", "--replace", *flags, env=cluster)
    assert ("The site seems to be running" if is_refused else "Restored.") in run.stderr


def test_only_a_whole_backup_of_ours_is_restored(cluster, postgres, tmp_path):
    site, other = cluster["DATABASE_URL"], postgres.new_database()
    query(other, "CREATE TABLE invoices AS SELECT 1 AS id")
    later = postgres.new_database(like=site)
    query(later, "INSERT INTO django_migrations (app, name, applied) VALUES ('play', '0099_later', now())")
    dumps = [
        ("is not a backup of a Tatami site", [other]),
        ("is not a backup of a Tatami site", [site, "--schema-only"]),
        ("is not a whole backup", [site, "--data-only"]),
        ("is not a whole backup", [site, "--section=pre-data", "--section=data"]),
        ("it lacks play_save", [site, "--exclude-table-data=play_save"]),
        ("is from a later release", [later]),
    ]
    query(site, "CREATE TABLE notes AS SELECT 'untouched' AS note")
    for refusal, arguments in dumps:
        subprocess.run(["pg_dump", "--format=custom", f"--file={tmp_path / 'dump'}", *arguments], check=True)
        assert refusal in tatami("restore", tmp_path / "dump", "--replace", env=cluster).stderr
    assert query(site, NOTES) == [("untouched",)]
    assert query(site, "SELECT count(*) FROM puzzles_catalogentry") == [(2900,)]


def test_a_backup_goes_into_a_new_database_and_says_what_it_could_not_know(cluster, postgres, tmp_path):
    assert tatami("backup", tmp_path / "backup", env=cluster).returncode == 0
    said = tatami(
        "restore", tmp_path / "backup", "--replace", env=cluster | {"DATABASE_URL": postgres.new_database()}
    ).stderr
    assert ("has come back" in said, "is kept in" in said, "Restored." in said) == (True, False, True)
