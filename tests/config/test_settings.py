import json
import logging
import re
import secrets

import pytest

from config.logs import JsonFormatter
from tests.servers import tatami
from tests.tools import ROOT

PUBLIC = {"ALLOWED_HOSTS": "puzzles.example.com", "SECRET_KEY": secrets.token_hex(32), "TRUSTED_PROXY_COUNT": "1"}


@pytest.mark.thorough
def test_a_public_site_passes_the_deployment_checks(tmp_path):
    run = tatami("check", "--deploy", "--fail-level", "WARNING", env=PUBLIC | {"DATA_DIR": str(tmp_path)})
    assert run.returncode == 0, run.stderr


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SECRET_KEY", ""),
        ("TRUSTED_PROXY_COUNT", "0"),
        ("LAUNCH_DATE", "April"),
        ("DATABASE_URL", "mysql://user:hunter2@host/db"),
        ("REDIS_URL", "redis://host:port"),
        ("WEB_WORKERS", "1"),
    ],
)
def test_a_bad_setting_stops_the_start_with_a_sentence_that_names_it(tmp_path, name, value):
    run = tatami("check", env=PUBLIC | {"DATA_DIR": str(tmp_path), name: value})
    assert run.returncode == 1
    assert re.fullmatch(rf"Tatami cannot start\. {name} must .*\.\n", run.stderr)
    assert "hunter2" not in run.stderr


def test_the_example_file_lists_every_setting():
    source = "".join((ROOT / f"config/{name}.py").read_text() for name in ("settings", "environment"))
    read = set(re.findall(r'(?:text|number|flag|address|setting)\(\s*"([A-Z_]+)"', source))
    assert len(read) > 10
    assert read <= set(re.findall(r"^#?([A-Z_]+)=", (ROOT / ".env.example").read_text(), re.MULTILINE))


def test_logs_are_json_without_secrets():
    message = "postgres://user:hunter2@db/x failed at /accounts/password/reset/key/1-abc/"
    line = json.loads(JsonFormatter().format(logging.makeLogRecord({"msg": message, "levelname": "ERROR"})))
    assert line["message"] == "postgres://***@db/x failed at /accounts/password/reset/key/***/"


def test_a_request_keeps_its_id_only_if_that_is_plain(client):
    assert client.get("/help/", HTTP_X_REQUEST_ID="from-the-proxy")["X-Request-ID"] == "from-the-proxy"
    assert re.fullmatch("[0-9a-f]{16}", client.get("/help/", HTTP_X_REQUEST_ID='"odd", "id"')["X-Request-ID"])


def test_probes_answer_on_any_host_and_ready_means_loaded(client, db, request):
    assert [client.get(path, HTTP_HOST="10.0.0.9").status_code for path in ("/healthz", "/readyz", "/")] == [
        200,
        503,
        400,
    ]
    request.getfixturevalue("entries")
    assert client.get("/readyz").status_code == 200


def test_a_public_site_is_scraped_by_bare_address_over_plain_http(client, db, settings):
    settings.METRICS_TOKEN, settings.SECURE_SSL_REDIRECT = "token", True
    scrape = client.get("/metrics", HTTP_HOST="10.0.0.9:8000", HTTP_AUTHORIZATION="Bearer token")
    assert "tatami_dailies_ahead" in scrape.text
    assert "tatami_shikaku_dailies_ahead" in scrape.text
    assert client.get("/metrics", HTTP_HOST="10.0.0.9:8000", HTTP_AUTHORIZATION="Bearer guess").status_code == 404
    assert client.get("/help/", HTTP_HOST="10.0.0.9:8000", HTTP_AUTHORIZATION="Bearer token").status_code == 400


def test_metrics_are_not_public(client, db, settings):
    assert client.get("/metrics", HTTP_AUTHORIZATION="Bearer ").status_code == 404
    settings.METRICS_TOKEN = "token"
    assert client.get("/metrics").status_code == 404
    assert client.get("/metrics", HTTP_AUTHORIZATION="Bearer guess").status_code == 404
    text = client.get("/metrics", HTTP_AUTHORIZATION="Bearer token").text
    assert 'tatami_pool_boards{difficulty="easy",game="patches",size="6x6"} 0' in text
    assert 'tatami_requests_total{route="/metrics",status="404"}' in text
