"""Sites run by the real commands, against real PostgreSQL and Redis."""

import shutil
from datetime import UTC, datetime, timedelta

import pytest

from config import locks
from tests.servers import Postgres, Redis, succeed

_COLLECT = "from config import server_files; server_files.collect_static_files()"
_STOCK = """
from random import Random
from django.utils import timezone
from puzzles import dailies, pools
from puzzles.engine.budget import NO_TIME_LIMIT
from puzzles.models import Board
dailies.fill_all(Random(1), NO_TIME_LIMIT, as_of=dailies.today())
for recipe in pools.OFFERS.values():
    pools.top_up(recipe, Random(1), NO_TIME_LIMIT)
Board.objects.update(verified=timezone.now())
"""


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def redis():
    with Redis() as server:
        yield server


@pytest.fixture(scope="session")
def young_site(made_once):
    """Settings for a site that is three days old, and so has no long archive to make."""
    launch = str(datetime.now(UTC).date() - timedelta(3))
    file = made_once("launch", lambda folder: (folder / "date").write_text(launch)) / "date"
    return {"LAUNCH_DATE": file.read_text(), "POOL_SIZE": "1"}


@pytest.fixture(scope="session")
def _static_files(made_once, young_site):
    """A data folder with the static files in it, which every site here uses, since collecting them is slow."""
    data = made_once("static", lambda data: succeed("shell", "-c", _COLLECT, env=young_site | {"DATA_DIR": str(data)}))
    # Or a site of another release would clear them away, and several sites would then collect them at once.
    for marker in data.glob("static/*.collected"):
        locks.share(marker)
    return data


@pytest.fixture(scope="session")
def make_laptop(made_once, young_site, _static_files):
    """Make the settings of `laptop` in a given folder, for a site that several tests share."""

    def prepare(data):
        succeed("prepare", env=young_site | {"DATA_DIR": str(data)})

    def stock(data):
        shutil.copytree(made_once("prepared", prepare), data, dirs_exist_ok=True)
        succeed("shell", "-c", _STOCK, env=young_site | {"DATA_DIR": str(data)})

    def make(folder, *, is_stocked=True):
        source = made_once("stocked", stock) if is_stocked else made_once("prepared", prepare)
        data = shutil.copytree(source, folder / "data", ignore=shutil.ignore_patterns("static"))
        (data / "static").symlink_to(_static_files / "static")
        return young_site | {"DATA_DIR": str(data)}

    return make


@pytest.fixture
def laptop(make_laptop, tmp_path):
    """Settings for a site on SQLite, with its boards loaded and its background work done."""
    return make_laptop(tmp_path)


@pytest.fixture
def new_laptop(make_laptop, tmp_path):
    """The same, with the background work still to do."""
    return make_laptop(tmp_path, is_stocked=False)


@pytest.fixture(scope="session")
def _prepared_database(postgres, young_site, _static_files):
    url = postgres.new_database()
    succeed("prepare", env=young_site | {"DATABASE_URL": url, "DATA_DIR": str(_static_files)})
    return url


@pytest.fixture
def cluster(postgres, redis, young_site, _prepared_database, _static_files):
    """Settings for a site on PostgreSQL and Redis, with its boards loaded."""
    return young_site | {
        "DATABASE_URL": postgres.new_database(like=_prepared_database),
        "REDIS_URL": redis.url,
        "DATA_DIR": str(_static_files),
        "POOL_SIZE": "2",
        "WEB_WORKERS": "2",
    }
