"""The early answer to a poll must be the one that the view would give."""

import gzip
import json
import re
from types import SimpleNamespace

import pytest
from django.core.cache import caches
from django.db import connection
from django.test.utils import CaptureQueriesContext

from play.races import hosting, polls
from tests.races.racers import Racer, lobby, running, wait

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


def test_an_unchanged_race_is_answered_after_one_query_as_the_view_would(clock):
    host, _ = running(clock, "Otter", "Heron")
    stranger = Racer(None, code=host.code)
    host.read()
    wait(clock, 0.5)
    with CaptureQueriesContext(connection) as queries:
        early = stranger.look()
    assert [query["sql"][:8] for query in queries] == ["SELECT 1"]
    zipped = stranger.client.get(f"/api/v1/races/{host.code}/", headers={"Accept-Encoding": "gzip"})
    caches["process"].clear()
    whole = stranger.look()
    assert early.json() == json.loads(gzip.decompress(zipped.content)) == whole.json()
    assert (early["Cache-Control"], dict(early.cookies)) == (whole["Cache-Control"], {})


def test_a_change_shows_in_the_very_next_poll():
    (host,) = lobby("Otter")
    assert host.table() == [("Otter",)]
    Racer("Heron", code=host.code).join()
    assert host.table() == [("Otter",), ("Heron",)]


def test_a_race_starts_on_time_though_nothing_was_written(clock):
    host, _ = lobby("Otter", "Heron")
    host.act("start")
    wait(clock, hosting.COUNT_IN.total_seconds() - 0.1)
    before = host.read()["state"]
    wait(clock, 0.1)
    assert (before, host.read()["state"]) == ("starting", "running")


def test_a_poll_that_names_its_revision_takes_no_query_and_is_a_quarter_of_a_second_behind_at_most(
    monkeypatch, django_assert_num_queries
):
    monkeypatch.setattr(polls, "time", seconds := SimpleNamespace(monotonic=lambda: 0))
    (host,) = lobby("Otter")
    revision = host.read()["revision"]

    def poll():
        return len(host.client.get(f"/api/v1/races/{host.code}/?seen={revision}").json()["players"])

    Racer("Heron", code=host.code).join()
    with django_assert_num_queries(0):
        assert poll() == 1
    seconds.monotonic = lambda: 0.25
    assert poll() == 2


def test_a_races_page_fetches_three_scripts(client):
    (host,) = lobby("Otter")
    assert len(re.findall(r'"/static/[^"]+\.js"', client.get(f"/r/{host.code}/").text)) == 3
