"""Migrating a database of release 0.1 that holds a million solves, each with its save, beside copying those rows once."""

import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path

from play.saves.merging import compact
from tests.making import TINY, placing, save_of
from tests.servers import Postgres, clean_environment, query
from tests.services import released
from tests.tools import BIN

PLAYERS, SOLVES_EACH = 100_000, 10
SAVE = compact(save_of(TINY, placing([(0, 0, 1, 3)] * 18, 1_780_000_000_000)))
FILL = f"""
CREATE TABLE numbers AS WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < {PLAYERS}) SELECT n FROM up;
INSERT INTO accounts_user (id, password, is_superuser, email, uuid, is_active, is_staff, date_joined)
    SELECT n, '', false, n || '@example.com', {{uuid}}, true, false, '2026-06-01' FROM numbers;
INSERT INTO play_changecounter (user_id, "last", bytes, rounds) SELECT n, 10, 10000, 10 FROM numbers;
INSERT INTO play_solve (user_id, digest, code, round, begun, finished, elapsed_ms, hints, revealed, on_time)
    SELECT u.n, 'board' || ((u.n + b.n * 97) % 2800), '{TINY}', 1, '2026-06-01', '2026-06-01', u.n * b.n, 0, false, false
    FROM numbers u CROSS JOIN numbers b WHERE b.n <= {SOLVES_EACH};
INSERT INTO play_save (user_id, digest, round, data, size, started, on_time, change, changed, outlined)
    SELECT user_id, digest, 1, '{SAVE}', {len(SAVE)}, true, false, id, finished, id FROM play_solve;
DROP TABLE numbers;
"""
COPY = (
    "CREATE TABLE a AS SELECT * FROM play_save; CREATE TABLE b AS SELECT * FROM play_solve; DROP TABLE a; DROP TABLE b;"
)


def seconds(work):
    began = time.monotonic()
    work()
    return time.monotonic() - began


def upgrade(name, old, settings, run, uuid):
    command, _ = released.tatami(old, "migrate", "-v", "0")
    subprocess.run(command, env=clean_environment() | settings | released.environment(old), check=True)
    run(FILL.replace("{uuid}", uuid))
    migrate = partial(subprocess.run, [BIN / "tatami", "migrate"], env=clean_environment() | settings, check=True)
    copy, migration = seconds(partial(run, COPY)), seconds(migrate)
    return f"{name}: {migration:.0f} s, {migration / copy:.1f}× a bare copy of the two tables"


def measure():
    with released.checkout(released.SECOND) as old, tempfile.TemporaryDirectory() as folder:

        def on_sqlite(script):
            with closing(sqlite3.connect(Path(folder, "tatami.sqlite3"))) as file:
                file.executescript(script)

        yield upgrade("SQLite", old, {"DATA_DIR": folder}, on_sqlite, "lower(hex(randomblob(16)))")
        with Postgres() as server:
            settings = {"DATA_DIR": folder, "DATABASE_URL": server.new_database()}
            yield upgrade("PostgreSQL", old, settings, partial(query, settings["DATABASE_URL"]), "gen_random_uuid()")
