"""Each form, sent twice from one page: at once, and one after the other. The browser keeps only the second answer."""

from copy import deepcopy
from functools import partial

import pytest
from django.test import Client

from accounts.models import User
from tests.accounts.steps import NEWER, change_email, confirm, sign_in, sign_up, signed_in_as, unconfirmed
from tests.making import PASSWORD, at_once, code_in, link_in

pytestmark = pytest.mark.django_db(transaction=True)

NEW = "new@example.com"


@pytest.fixture(params=["at once", "in turn"])
def twice(request):
    def send(client, path, form=None):
        taps = [Client(), Client()]
        for tap in taps:
            tap.cookies = deepcopy(client.cookies)
        calls = [partial(tap.post, path, form, follow=True) for tap in taps]
        pages = at_once(calls) if request.param == "at once" else [call() for call in calls]
        assert [page.status_code for page in pages] == [200, 200]
        return taps

    return send


def test_signing_up_makes_one_account_and_signs_in(client, twice):
    taps = twice(client, "/accounts/signup/", {"email": NEW, "password1": PASSWORD, "next": "/help/"})
    assert [signed_in_as(tap) for tap in taps] == [NEW, NEW]
    assert User.objects.count() == 1


def test_signing_up_with_a_mail_server_leaves_a_code_that_works(client, twice, mail):
    taps = twice(client, "/accounts/signup/", {"email": NEW, "password1": PASSWORD})
    for sent in mail.inbox:
        confirm(taps[1], sent)
    assert signed_in_as(taps[1]) == NEW


def test_a_second_sign_up_with_another_password_is_not_let_in():
    sign_up(NEW)
    assert signed_in_as(sign_up(NEW, NEWER)) is None


def test_confirming_an_email(twice, mail):
    taps = twice(sign_up(NEW), "/accounts/confirm-email/", {"code": code_in(mail.inbox[0])})
    assert NEW in [signed_in_as(tap) for tap in taps]
    assert signed_in_as(sign_in(NEW)) == NEW


def test_a_code_that_first_proves_an_address(client, twice, mail):
    unconfirmed(NEW)
    client.post("/accounts/login/code/", {"email": NEW})
    taps = twice(client, "/accounts/login/code/confirm/", {"code": code_in(mail.inbox[-1]), "next": "/help/"})
    assert NEW in [signed_in_as(tap) for tap in taps]


@pytest.mark.parametrize("is_confirmed", [True, False])
def test_changing_the_email(twice, user, is_confirmed):
    user.emailaddress_set.update(verified=is_confirmed)
    change_email(player := sign_in(user.email), "first@example.com")
    twice(player, "/accounts/email/", {"email": NEW, "action_add": ""})
    assert set(user.emailaddress_set.values_list("email", flat=True)) == {user.email if is_confirmed else NEW}


def test_confirming_a_change(twice, user, mail):
    change_email(player := sign_in(user.email), NEW)
    twice(player, "/accounts/confirm-email/", {"code": code_in(mail.inbox[0])})
    assert list(user.emailaddress_set.values_list("email", "primary", "verified")) == [(NEW, True, True)]
    assert signed_in_as(player) == NEW


def test_changing_the_password(twice, user):
    form = {"oldpassword": PASSWORD, "password1": NEWER, "password2": NEWER}
    taps = twice(sign_in(user.email), "/accounts/password/change/", form)
    assert user.email in [signed_in_as(tap) for tap in taps]
    assert signed_in_as(sign_in(user.email, NEWER)) == user.email


def test_resetting_the_password(client, twice, user, mail):
    twice(client, "/accounts/password/reset/", {"email": user.email})
    form = client.get(link_in(mail.inbox[0]))["Location"]
    twice(client, form, {"password1": NEWER, "password2": NEWER})
    assert signed_in_as(sign_in(user.email, NEWER)) == user.email


def test_signing_in_and_out(client, twice, user):
    [_, player] = twice(client, "/accounts/login/", {"login": user.email, "password": PASSWORD, "next": "/help/"})
    assert signed_in_as(player) == user.email
    assert [signed_in_as(tap) for tap in twice(player, "/accounts/logout/", {"next": "/help/"})] == [None, None]


def test_deleting_the_account(twice, user):
    (player := sign_in(user.email)).post("/accounts/reauthenticate/", {"password": PASSWORD})
    twice(player, "/accounts/delete/", {"email": user.email})
    assert not User.objects.exists()
