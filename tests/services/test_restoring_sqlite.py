import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from config import locks
from tests.servers import Site, free_port, tatami, wait_for

pytestmark = pytest.mark.slow

DAMAGE = {
    "cut in half": lambda data: data[: len(data) // 2],
    "cut in its last page": lambda data: data[:-1],
    "cut to nothing": lambda data: b"",
    "overwritten": lambda data: b"\xff" * len(data),
    "a hole in the middle": lambda data: data[:8192] + bytes(40_960) + data[49_152:],
}


@pytest.fixture
def database(laptop):
    return Path(laptop["DATA_DIR"], "tatami.sqlite3")


@pytest.fixture
def backup(database, tmp_path):
    return Path(shutil.copy(database, tmp_path / "good #1?.backup"))


def query(file, statement):
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        return database.execute(statement).fetchall()


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_database_is_set_aside_with_its_logs_and_restored(laptop, database, backup, damage):
    database.write_bytes(damaged := DAMAGE[damage](database.read_bytes()))
    for suffix in ("-wal", "-shm"):
        Path(f"{database}{suffix}").write_bytes(b"left by a crash")
    run = tatami("restore", backup, "--replace", env=laptop)
    assert run.returncode == 0, run.stderr
    assert query(database, "SELECT count(*) FROM puzzles_catalogentry") == [(2900,)]
    (aside,) = database.parent.glob("damaged-*")
    assert str(aside) in run.stderr
    assert (aside / database.name).read_bytes() == damaged
    assert (aside / f"{database.name}-wal").read_bytes() == b"left by a crash"
    assert (aside / f"{database.name}-shm").exists()


def test_a_lost_database_is_restored_with_no_talk_of_damage(laptop, database, backup):
    database.unlink()
    run = tatami("restore", backup, "--replace", env=laptop)
    assert run.returncode == 0, run.stderr
    assert "damaged" not in run.stderr


@pytest.mark.parametrize("damage", ["cut in half", "cut in its last page"])
def test_a_damaged_backup_is_blamed_and_moves_nothing(laptop, database, backup, damage):
    for file in (backup, database):
        file.write_bytes(DAMAGE[damage](file.read_bytes()))
    before = database.read_bytes()
    assert f"{backup} could not be read" in tatami("restore", backup, "--replace", env=laptop).stderr
    assert database.read_bytes() == before


def test_other_commands_name_a_damaged_database(laptop, database, tmp_path):
    database.write_bytes(DAMAGE["cut in half"](database.read_bytes()))
    assert f"{database} could not be read" in tatami("backup", tmp_path / "new", env=laptop).stderr
    assert not (tmp_path / "new").exists()
    assert "is damaged (database disk image is malformed). Restore a backup" in tatami("prepare", env=laptop).stderr


def test_the_database_is_not_its_own_backup(laptop, database):
    assert "is the site's own database" in tatami("restore", database, "--replace", env=laptop).stderr


def test_a_restore_is_refused_until_the_site_has_stopped(laptop, database, backup):
    query(database, "CREATE TABLE since_the_backup (id)")
    newer = "SELECT name FROM sqlite_master WHERE name = 'since_the_backup'"
    with Site(env=laptop) as site:
        assert "is running. Stop it first" in tatami("restore", backup, "--replace", env=laptop).stderr
        assert query(database, newer)
        site.stop()
        wait_for(lambda: not site.members(), "every process to end")
    assert tatami("restore", backup, "--replace", env=laptop).returncode == 0
    assert not query(database, newer)


def test_neither_the_site_nor_a_second_restore_starts_during_a_restore(laptop, database, backup):
    with locks.alone(Path(f"{database}-lock"), wait=False):
        assert "another restore" in tatami("restore", backup, "--replace", env=laptop).stderr
        assert "A backup is being restored" in tatami("serve", "--port", free_port(), env=laptop).stderr


@pytest.mark.parametrize(
    ("change", "refusal"),
    [("DROP TABLE django_migrations", "not a backup of a Tatami site"), ("DROP TABLE play_save", "it lacks play_save")],
)
def test_only_a_whole_backup_of_ours_is_restored(laptop, database, backup, change, refusal):
    query(backup, change)
    before = database.read_bytes()
    assert refusal in tatami("restore", backup, "--replace", env=laptop).stderr
    assert database.read_bytes() == before
