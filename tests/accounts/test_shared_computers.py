"""How long a sign-in lasts, and what becomes of the guest who played before it."""

from datetime import timedelta

import pytest
from django.test import Client

from accounts.models import Device
from play.models import ClockRun
from tests.accounts.steps import NEWER, confirm, sign_in, signed_in_as
from tests.making import PASSWORD, Api, code_in, link_in, make_user

pytestmark = pytest.mark.django_db

YEAR = 365 * 86_400


def by_password(client, email, inbox, choice):
    return client.post("/accounts/login/", {"login": email, "password": PASSWORD, **choice})


def by_code(client, email, inbox, choice):
    client.post("/accounts/login/code/", {"email": email, **choice})
    return client.post("/accounts/login/code/confirm/", {"code": code_in(inbox[-1])})


def by_reset(client, email, inbox, choice):
    client.post("/accounts/password/reset/", {"email": email})
    return client.post(client.get(link_in(inbox[-1]))["Location"], {"password1": NEWER, "password2": NEWER, **choice})


def by_signing_up(client, email, inbox, choice):
    client.post("/accounts/signup/", {"email": "new@example.com", "password1": PASSWORD, **choice})
    return confirm(client, inbox[-1])


def by_starting_afresh(client, email, inbox, choice):
    return by_signing_up(client, email, inbox, {"afresh": ""})


WAYS = [by_password, by_code, by_reset, by_signing_up]


def close_the_browser(client):
    for name in [name for name, cookie in client.cookies.items() if not cookie["max-age"]]:
        del client.cookies[name]


def start_a_run(client):
    return client.post("/api/v1/clock/runs/", {"pace": "standard"}, content_type="application/json").json()


def take_the_guests(client, user):
    return client.post("/api/v1/me/guest-progress/", {"account": user.player.uuid}, content_type="application/json")


@pytest.mark.parametrize("stays", [False, True])
@pytest.mark.parametrize("way", WAYS)
def test_a_sign_in_ends_with_the_browser_unless_the_player_chooses_to_stay(client, user, mail, way, stays):
    way(client, user.email, mail.inbox, {"remember": "on"} if stays else {})
    assert signed_in_as(client)
    assert client.cookies["tatami_unasked"].value == client.cookies["tatami_account"].value
    close_the_browser(client)
    assert ("tatami_account" in client.cookies, bool(signed_in_as(client))) == (stays, stays)


def test_one_persons_choice_to_stay_is_not_the_next_ones(client, user):
    client.post("/accounts/login/", {"login": user.email, "password": "a slip", "remember": "on"})
    assert by_password(client, user.email, [], {}).cookies["sessionid"]["max-age"] == ""


@pytest.mark.parametrize("is_from_before", [False, True])
def test_a_sign_in_that_stays_lasts_a_year_from_the_last_visit(client, user, clock, is_from_before):
    by_password(client, user.email, [], {"remember": "on"})
    if is_from_before:  # A sign-in by code set no expiry of its own.
        (session := client.session).set_expiry(None)
        session.save()
    for _ in range(3):
        clock.shift(timedelta(days=300))
        assert client.get("/api/v1/me/").cookies["sessionid"]["max-age"] == YEAR
    assert "sessionid" not in client.get("/api/v1/me/").cookies
    clock.shift(timedelta(days=366))
    assert signed_in_as(client) is None


@pytest.mark.parametrize("way", [*WAYS[:-1], by_starting_afresh])
def test_no_way_of_signing_in_moves_the_guests_runs_and_they_outlast_the_sign_in(client, user, mail, clock, way):
    run = start_a_run(client)
    way(client, user.email, mail.inbox, {})
    assert client.get("/api/v1/clock/records/").json()["active"] is None
    assert client.get("/api/v1/me/guest-progress/").json()["progress"]["runs"] == 1
    close_the_browser(client)
    assert client.get("/api/v1/clock/records/").json()["active"] == run


def test_the_answer_moves_them_once_and_only_for_the_account_that_was_asked(client, user, clock):
    start_a_run(client)
    by_password(client, user.email, [], {})
    assert take_the_guests(client, make_user("before@example.com")).json()["code"] == "wrong_account"
    assert ClockRun.objects.get().player.account is None
    assert [take_the_guests(client, user).status_code for _ in range(2)] == [204, 204]
    assert Api(user).get("clock/records/").json()["active"]
    client.post("/accounts/logout/")
    assert client.get("/api/v1/clock/records/").json()["active"] is None


def test_what_the_database_holds_of_a_cookie_names_no_guest(user, clock):
    start_a_run(Client())
    (thief := sign_in(user.email)).cookies["tatami_guest"] = Device.objects.get().key
    assert thief.get("/api/v1/me/guest-progress/").json()["progress"] is None
