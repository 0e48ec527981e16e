"""Sites run by the real commands, against real PostgreSQL and Redis."""

import shutil

import pytest

from tests.chromium import chromium, player_at  # noqa: F401
from tests.servers import Postgres, Redis, tatami


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def redis():
    with Redis() as server:
        yield server


@pytest.fixture(scope="session")
def _prepared_database(postgres, tmp_path_factory):
    url = postgres.new_database()
    run = tatami("prepare", env={"DATABASE_URL": url, "DATA_DIR": str(tmp_path_factory.mktemp("data"))})
    assert run.returncode == 0, run.stderr
    return url


@pytest.fixture(scope="session")
def _prepared_folder(tmp_path_factory):
    environment = {"DATA_DIR": str(tmp_path_factory.mktemp("data"))}
    run = tatami("prepare", env=environment)
    assert run.returncode == 0, run.stderr
    return environment["DATA_DIR"]


@pytest.fixture(scope="session")
def _shared_folder(tmp_path_factory):
    """A folder with the static files in it, which every site here uses, since collecting them is slow."""
    environment = {"DATA_DIR": str(tmp_path_factory.mktemp("data"))}
    collect = "from config import server_files; server_files.collect_static_files()"
    run = tatami("shell", "-v", "0", "-c", collect, env=environment)
    assert run.returncode == 0, run.stderr
    return environment["DATA_DIR"]


@pytest.fixture(scope="session")
def make_laptop(_prepared_folder, _shared_folder):
    """Make the settings of `laptop` in a given folder, for a site that several tests share."""

    def make(folder):
        data = shutil.copytree(_prepared_folder, folder / "data", ignore=shutil.ignore_patterns("static"))
        (data / "static").symlink_to(f"{_shared_folder}/static")
        return {"DATA_DIR": str(data), "POOL_SIZE": "1"}

    return make


@pytest.fixture
def laptop(make_laptop, tmp_path):
    """Settings for a site on SQLite, with its boards loaded."""
    return make_laptop(tmp_path)


@pytest.fixture
def cluster(postgres, redis, _prepared_database, _shared_folder):
    """Settings for a site on PostgreSQL and Redis, with its boards loaded."""
    return {
        "DATABASE_URL": postgres.new_database(like=_prepared_database),
        "REDIS_URL": redis.url,
        "DATA_DIR": _shared_folder,
        "POOL_SIZE": "2",
        "WEB_WORKERS": "2",
    }
