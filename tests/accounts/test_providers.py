"""Signing up and in through an OpenID provider."""

from datetime import timedelta

import pytest
from allauth.socialaccount.models import SocialAccount
from django.test import Client

from accounts.models import User
from tests.accounts.steps import confirm, sign_in, signed_in_as, unconfirmed
from tests.making import PASSWORD
from tests.provider import Provider

pytestmark = pytest.mark.django_db

NEW = "new@example.com"


@pytest.fixture
def club(request, settings):
    with Provider(has_userinfo=getattr(request, "param", True)) as server:
        settings.SOCIALACCOUNT_PROVIDERS = server.settings()
        yield server


@pytest.mark.parametrize("club", [True, False], indirect=True, ids=["with userinfo", "without"])
def test_an_address_that_the_provider_has_verified_needs_no_code(club, mail):
    for client in (Client(), Client()):
        assert club.sign_in(client, "1", NEW, verified=True, next="/help/")["Location"] == "/help/"
        assert signed_in_as(client) == NEW
    assert (User.objects.count(), mail.inbox) == (1, [])


@pytest.mark.parametrize("given", [NEW, None])
def test_any_other_address_claims_nothing_until_its_code(client, club, mail, given):
    page = club.sign_in(client, "1", given, verified=False, remember="on")
    if not given:
        client.post(page["Location"], {"email": NEW})
    assert User.objects.count() == SocialAccount.objects.count() == 0
    confirm(client, mail.inbox[0])
    assert client.cookies["sessionid"]["max-age"]
    club.sign_in(phone := Client(), "1", given, verified=False)
    assert signed_in_as(phone) == NEW


def test_a_provider_opens_no_account_by_its_address_alone(client, club, user):
    page = club.sign_in(client, "1", user.email, verified=True)
    assert "has an account already" in client.get(page["Location"]).text
    assert signed_in_as(client) is None


def test_a_verified_address_takes_over_an_account_that_never_confirmed_it(client, club):
    user, stranger = unconfirmed(NEW)
    club.sign_in(client, "1", NEW, verified=True)
    assert (SocialAccount.objects.get().user, signed_in_as(stranger), signed_in_as(sign_in(NEW))) == (user, None, None)


def test_a_provider_is_added_only_just_after_the_password(club, user, clock):
    laptop = sign_in(user.email)
    clock.shift(timedelta(minutes=6))
    asking = club.sign_in(laptop, "thief", NEW, verified=True, process="connect")["Location"]
    laptop.post(asking, {"password": PASSWORD})
    assert not SocialAccount.objects.exists()
    club.sign_in(laptop, "own", NEW, verified=True, process="connect")
    assert SocialAccount.objects.get().uid == "own"


def test_a_provider_that_the_site_does_not_have_is_a_404(client, club):
    assert [client.get(f"/accounts/oidc/other/login/{rest}").status_code for rest in ("", "callback/")] == [404, 404]
