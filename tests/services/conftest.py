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
    return str(tmp_path_factory.mktemp("data"))


@pytest.fixture
def laptop(_prepared_folder, tmp_path):
    """Settings for a site on SQLite, with its boards loaded."""
    return {"DATA_DIR": str(shutil.copytree(_prepared_folder, tmp_path / "data")), "POOL_SIZE": "1"}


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
