"""A site in this process, and players at it."""

import threading
from datetime import UTC, datetime
from functools import partial

import pytest
import time_machine
from django.core.servers.basehttp import WSGIRequestHandler
from django.core.signals import request_finished, request_started
from pytest_django.live_server_helper import LiveServer

from config import server_files
from puzzles import isolation
from tests.browser.player import PHONE
from tests.servers import wait_for

WSGIRequestHandler.disable_nagle_algorithm = True  # Otherwise each small file waits 40 ms.


@pytest.fixture(scope="session")
def live_server():
    """It serves the collected files, as a real site does. Django's own handler would serve the sources."""
    server_files.collect_static_files()
    server = LiveServer("localhost", start=False)
    server.thread.static_handler = lambda site: site
    server.start()
    yield server
    server.stop()


@pytest.fixture
def site(live_server, transactional_db, monkeypatch):
    """The site, on Wednesday 10 June 2026 from noon. The browser's own clock stays as it is, and so is wrong."""
    for limit in ("_WALL_SECONDS_HERE", "_SPARE_WALL_SECONDS"):
        monkeypatch.setattr(isolation, limit, 60)  # Or a loaded machine would answer "busy".
    busy = set()
    receivers = {
        request_started: lambda **_: busy.add(threading.get_ident()),
        request_finished: lambda **_: busy.discard(threading.get_ident()),
    }
    for signal, receiver in receivers.items():
        signal.connect(receiver)
    with time_machine.travel(datetime(2026, 6, 10, 12, tzinfo=UTC)) as live_server.clock:
        yield live_server
        wait_for(lambda: not busy, "requests to end before the database is emptied")


@pytest.fixture
def new_player(site, player_at):
    return partial(player_at, site.url)


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture
def phone(new_player):
    return new_player(PHONE)
