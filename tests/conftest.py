from datetime import UTC, datetime
from functools import partial
from itertools import count
from random import Random

import pytest
import time_machine
from django.contrib.auth.models import Group
from django.core.cache import caches

from accounts.models import EDITORS
from puzzles import catalog, intake
from puzzles.models import State
from puzzles.shipped import read_collection

from .making import Api, make_user
from .tools import IS_CI

pytest_plugins = [
    "tests.chromium",
    "tests.once",
    "tests.pseudo_language",
    "tests.browser.fixtures",
    "tests.browser.touring",
    "tests.services.fixtures",
]


def pytest_addoption(parser):
    parser.addoption("--database-only", action="store_true", help="Leave out what a second database would only repeat.")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--database-only"):
        fixtures = {"db", "transactional_db", "django_db_setup"}
        items[:] = [item for item in items if item.get_closest_marker("django_db") or fixtures & {*item.fixturenames}]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if IS_CI and report.skipped:
        report.outcome = "failed"
    return report


@pytest.fixture(autouse=True)
def _empty_caches():
    for cache in caches.all():
        cache.clear()


@pytest.fixture(autouse=True)
def _seeded_boards(monkeypatch):
    """A test meets the same dailies and deals on every run."""
    in_play = ("unlimited.api", "clock.api", "races.api", "classes.assignment_api", "classes.boards")
    for module in (*map("play.{}".format, in_play), "puzzles.dailies", "puzzles.tasks"):
        seeds = map(f"{module} {{}}".format, count())
        monkeypatch.setattr(f"{module}.SystemRandom", partial(next, map(Random, seeds)))
    monkeypatch.setattr("puzzles.pools._SECONDS_FOR_A_THEME", 60)  # Or the machine's speed would choose the board.


@pytest.fixture
def clock():
    """Noon on Wednesday 10 June 2026, the day of daily No. 71. It stands still until it is moved."""
    with time_machine.travel(datetime(2026, 6, 10, 12, tzinfo=UTC), tick=False) as traveller:
        yield traveller


@pytest.fixture
def user(db):
    return make_user("player@example.com")


@pytest.fixture
def editor(db):
    editor = make_user("editor@example.com", is_staff=True)
    editor.groups.add(Group.objects.get(name=EDITORS))
    return editor


@pytest.fixture
def administrator(db):
    return make_user("administrator@example.com", is_staff=True, is_superuser=True)


@pytest.fixture
def guest_api(db):
    return Api()


@pytest.fixture
def api(user):
    return Api(user)


@pytest.fixture
def entries(db):
    """A few shipped boards under their own numbers: catalog 1, 2, 3, 190 and 201, then library 1, 2 and 2000."""
    wanted = {"catalog": (1, 2, 3, 190, 201), "library": (1, 2, 2000)}
    return [
        catalog.enter(intake.admit(code, state=State.PUBLISHED), number=number)
        for name, numbers in wanted.items()
        for number, code in read_collection(name)
        if number in numbers
    ]
