import pytest
from django.test import Client

from frontend import rates

pytestmark = pytest.mark.usefixtures("clock")

REPORT = {"kind": "TypeError", "release": "ab12", "places": ["pages/play.js:1:234", "pages/play.js"]}


def send(report=REPORT, **headers):
    return Client(enforce_csrf_checks=True).post("/api/v1/errors/", report, content_type="application/json", **headers)


def logged(caplog):
    return [record.fields for record in caplog.records if record.name == "tatami.scripts"]


def test_an_error_reaches_the_log_with_no_cookie_no_token_and_no_database(caplog):
    response = send()
    assert response.status_code == 204
    assert not response.cookies
    assert logged(caplog) == [REPORT]


def test_a_name_that_the_site_did_not_choose_stays_out_of_the_log(caplog):
    send(REPORT | {"kind": "MyNameError", "places": ["my.name.js:1:2"]})
    assert logged(caplog) == [REPORT | {"kind": "other", "places": ["other"]}]


@pytest.mark.parametrize(
    "change",
    [
        {"kind": "Cannot read player@example.com"},
        {"kind": None},
        {"release": "secret"},
        {"places": "pages/play.js"},
        {"places": ["pages/play.js:1:2 and more"]},
        {"places": ["pages/play.js\nforged"]},
        {"places": ["pages/play.js"] * 9},
        {"message": "Anything"},
    ],
    ids=str,
)
def test_anything_else_is_refused_and_not_logged(caplog, change):
    assert send(REPORT | change).status_code == 400
    assert logged(caplog) == []


def test_a_long_report_is_refused_unread():
    assert send("[" * 3000).status_code == 413


def test_one_address_cannot_fill_the_log_or_use_up_the_sites_share(caplog):
    for _ in range(rates.SCRIPT_ERRORS_PER_MINUTE["site"]):
        refused = send()
    assert refused.status_code == 429
    assert len(logged(caplog)) == rates.SCRIPT_ERRORS_PER_MINUTE["address"]
    assert send(REMOTE_ADDR="192.0.2.1").status_code == 204


def test_many_addresses_cannot_fill_the_log(caplog):
    for number in range(100):
        send(REMOTE_ADDR=f"192.0.2.{number}")
    assert len(logged(caplog)) == rates.SCRIPT_ERRORS_PER_MINUTE["site"]
