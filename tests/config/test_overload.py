"""What the server answers when it cannot do the work."""

import asyncio
import errno
import json
from unittest.mock import patch

from django.contrib.sessions.models import Session
from django.core.wsgi import get_wsgi_application
from django.db import OperationalError, connection

from config.metrics import RequestFigures, count_request
from config.request_counts import FOLDER, RequestCounts
from config.server import front
from config.server.lanes import Lanes


def test_a_request_that_waited_too_long_for_a_thread_is_turned_away(settings, monkeypatch):
    monkeypatch.setattr(front, "_QUEUE_SECONDS", -1)
    scope = {"type": "http", "method": "GET", "path": "/api/v1/me/", "query_string": b"", "headers": []}
    scope |= {"server": ("localhost", 80), "client": ("127.0.0.1", 1), "http_version": "1.1", "scheme": "http"}
    sent = []

    async def send(message):
        sent.append(message)

    asyncio.run(front.Front(get_wsgi_application(), Lanes(settings.SOLVER_SLOTS))(scope, None, send))
    assert sent[0]["status"] == 503
    assert "The server is busy" in json.loads(sent[1]["body"])["detail"]


def test_a_sign_in_that_cannot_be_renewed_is_a_503_and_not_the_players_fault(client, user):
    client.force_login(user)
    with patch.object(Session, "save", side_effect=OperationalError):
        assert client.get("/api/v1/me/").status_code == 503


def test_a_full_data_folder_is_a_503_only_where_the_database_is_in_it(client, entries):
    with patch("tempfile.TemporaryFile", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        response = client.get("/readyz")
    assert response.status_code == (503 if connection.vendor == "sqlite" else 200)
    assert "the disk is full" in response.json().values()


def test_processes_add_up_their_counts_and_make_good_a_write_that_failed(tmp_path, monkeypatch):
    monkeypatch.setenv(FOLDER, str(tmp_path))
    monkeypatch.setattr("config.metrics._counts", RequestCounts())
    other_process = RequestCounts()
    with patch("os.pwrite", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        other_process.add("/lost/", 200, 0.25)
        other_process.add("/help/", 200, 0.25)
    other_process.add("/help/", 200, 2)
    count_request("/help/", 200, 0.25)

    samples = [sample for metric in RequestFigures().collect() for sample in metric.samples]
    figures = {(sample.name, *sample.labels.values()): sample.value for sample in samples}
    assert figures["tatami_requests_total", "/help/", "200"] == 3
    assert figures["tatami_request_seconds_bucket", "/help/", "0.25"] == 2
    assert figures["tatami_request_seconds_bucket", "/help/", "+Inf"] == 3
    assert figures["tatami_request_seconds_sum", "/help/"] == 2.5
