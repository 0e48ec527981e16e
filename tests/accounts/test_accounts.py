from datetime import timedelta

import pytest
from django.apps import apps
from django.db import IntegrityError
from django.test import Client

from accounts.models import User
from play.models import Save
from tests.accounts.steps import confirm, signed_in_as
from tests.making import PASSWORD, TINY, Api, code_in, link_in, make_user, solved_save
from tests.servers import free_port

pytestmark = pytest.mark.django_db

NEW = {"email": "New@Example.com", "password1": PASSWORD}


def sign_in(client, user, password=PASSWORD):
    return client.post("/accounts/login/", {"login": user.email, "password": password})


@pytest.mark.thorough
def test_with_no_mail_server_sign_up_works_at_once(client):
    response = client.post("/accounts/signup/", NEW)
    assert response.cookies["tatami_account"].value == str(User.objects.get().player.uuid)
    assert signed_in_as(client) == "new@example.com"
    assert client.post("/accounts/logout/").cookies["tatami_account"].value == ""


def test_with_a_mail_server_the_email_is_confirmed_first(client, settings, mailoutbox):
    settings.EMAIL_URL = "smtp://127.0.0.1"
    client.post("/accounts/signup/", NEW | {"next": "/help/"})
    assert (signed_in_as(client), User.objects.count()) == (None, 0)
    assert f">{code_in(mailoutbox[0])}<" in mailoutbox[0].alternatives[0].content
    typed = code_in(mailoutbox[0]).lower().replace("-", " ")
    assert client.post("/accounts/confirm-email/", {"code": typed})["Location"] == "/help/"
    assert signed_in_as(client) == "new@example.com"


def test_an_email_is_unique_whatever_its_case(user):
    with pytest.raises(IntegrityError):
        User.objects.bulk_create([User(email=user.email.upper())])


def test_signing_in_by_an_emailed_code(client, user, mailoutbox):
    client.post("/accounts/login/code/", {"email": user.email})
    client.post("/accounts/login/code/confirm/", {"code": "WRONG"})
    assert signed_in_as(client) is None
    client.post("/accounts/login/code/confirm/", {"code": code_in(mailoutbox[0])})
    assert signed_in_as(client) == user.email


def test_cancelling_a_code_leaves_the_browser_with_its_account(client, user):
    client.post("/accounts/login/code/", {"email": user.email})
    assert "tatami_account" not in client.post("/accounts/logout/", {"cancel": ""}).cookies
    assert client.get("/accounts/login/").status_code == 200


def test_resetting_the_password(client, user, mailoutbox):
    client.post("/accounts/password/reset/", {"email": user.email})
    client.post(
        client.get(link_in(mailoutbox[0]))["Location"], dict.fromkeys(["password1", "password2"], "a-newer-secret")
    )
    assert [sign_in(Client(), user, password).status_code for password in (PASSWORD, "a-newer-secret")] == [200, 302]


def test_a_new_email_takes_over_once_it_is_verified(client, user, mailoutbox):
    sign_in(client, user)
    client.post("/accounts/email/", {"email": "moved@example.com", "action_add": ""})
    assert signed_in_as(client) == user.email
    confirm(client, mailoutbox[0])
    assert signed_in_as(client) == "moved@example.com"


@pytest.mark.parametrize("path", ["signup/", "login/code/", "password/reset/"])
def test_a_mail_server_that_is_down_gives_a_clear_message(client, settings, user, path):
    settings.EMAIL_URL = "smtp://127.0.0.1"
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
    response = client.post(f"/accounts/{path}", NEW if path == "signup/" else {"email": user.email})
    assert (response.status_code, "We could not send the email" in response.text) == (503, True)


def test_too_many_tries_get_a_page_in_the_sites_look(client, clock, settings):
    settings.ACCOUNT_RATE_LIMITS = {"signup": "1/m/ip"}
    response = [client.post("/accounts/signup/", {}) for _ in range(2)][-1]
    assert (response.status_code, "<h1>Too many tries</h1>" in response.text) == (429, True)
    assert response["Retry-After"] == "60"


def test_the_download_holds_the_players_own_data_alone(api, client):
    api.sync(solved_save(TINY))
    api.post("clock/runs/", {"pace": "standard"})
    Api(make_user("other@example.com")).sync(solved_save(TINY, round=2))
    data = api.client.get("/accounts/data/").json()
    assert (data["saves"], len(data["solves"]), len(data["runs"])) == ([solved_save(TINY)], 1, 1)
    assert client.get("/accounts/data/").status_code == 302


def test_deleting_an_account_takes_a_fresh_sign_in_and_removes_all_its_data(client, api, user, clock):
    api.sync(solved_save(TINY))
    api.post("clock/runs/", {"pace": "standard"})
    sign_in(client, user)
    assert Client(enforce_csrf_checks=True).post("/accounts/delete/", {"email": user.email}).status_code == 403
    client.post("/accounts/reauthenticate/", {"password": PASSWORD})
    assert "Nothing was deleted" in client.post("/accounts/delete/", {"email": "someone@example.com"}).text
    clock.shift(timedelta(hours=1))
    assert "reauthenticate" in client.post("/accounts/delete/", {"email": user.email})["Location"]
    assert Save.objects.exists()

    client.post("/accounts/reauthenticate/", {"password": PASSWORD})
    response = client.post("/accounts/delete/", {"email": user.email})
    assert (response.cookies["tatami_deleted"].value, response.cookies["tatami_account"].value) == (
        str(user.player.uuid),
        "",
    )
    models = [model for label in ("accounts", "account", "play") for model in apps.get_app_config(label).get_models()]
    assert [model.__name__ for model in models if model.objects.exists()] == ["Epoch"]


def test_an_account_with_no_password_and_no_verified_email_can_be_deleted(client):
    client.force_login(User.objects.create_user("visitor@example.com"))
    client.post("/accounts/delete/", {"email": "visitor@example.com"})
    assert not User.objects.exists()
