"""A public site with no mail server prints no secret, claims to send nothing, and trusts no address."""

import re

import pytest
from allauth.socialaccount.models import SocialAccount
from django.test import Client

from accounts.models import User
from tests.accounts.steps import NEWER, change_email, change_password, sign_in, sign_up, signed_in_as

pytestmark = pytest.mark.django_db

COLLEAGUE = "colleague@example.com"


@pytest.fixture(autouse=True)
def _public(settings, mailoutbox):
    settings.IS_PUBLIC = True
    yield
    assert not mailoutbox


def link_from(admin, user):
    return re.search(r"http://[^<]+/key/[^<]+", admin.post(f"/admin/accounts/user/{user.pk}/link/").text)[0]


def make_editor(admin, user):
    form = {"action": "make_editor", "_selected_action": user.pk}
    return admin.post("/admin/accounts/user/", form, follow=True).text


@pytest.mark.parametrize("path", ["password/reset/", "password/reset/done/", "login/code/", "reauthenticate/code/"])
def test_a_page_that_would_send_mail_says_what_works_instead(client, user, path):
    for page in (client.get(f"/accounts/{path}"), client.post(f"/accounts/{path}", {"email": user.email})):
        assert ("one-time link" in page.text, "We sent" in page.text) == (True, False)
    assert "Email me a code" not in client.get("/accounts/login/").text


def test_the_rest_works_with_no_mail(user):
    assert "Your email is now" in change_email(player := sign_up(COLLEAGUE), "moved@example.com").text
    assert "Another account has that email" in change_email(player, user.email).text
    assert "Your password is changed" in change_password(player).text


def test_an_address_gets_rights_only_after_a_one_time_link_has_shut_out_whoever_gave_it(client, administrator):
    stranger, admin, user = sign_up(COLLEAGUE), sign_in(administrator.email), User.objects.get(email=COLLEAGUE)
    SocialAccount.objects.create(user=user, provider="club", uid="stranger")
    assert "has not been confirmed" in make_editor(admin, user)
    for right in ("is_staff", "is_superuser"):
        form = {"is_active": "on", right: "on"}
        assert "has not been confirmed" in admin.post(f"/admin/accounts/user/{user.pk}/change/", form).text
    assert list(User.objects.filter(is_staff=True)) == [administrator]

    link = link_from(admin, user)
    client.post(client.get(link)["Location"], {"password1": NEWER, "password2": NEWER})
    assert (signed_in_as(client), signed_in_as(stranger), SocialAccount.objects.count()) == (COLLEAGUE, None, 0)
    assert "This link has expired" in Client().get(link).text
    assert "can now curate" in make_editor(admin, user)
    assert client.get("/admin/puzzles/board/").status_code == 200


def test_an_editor_can_make_no_link(editor, administrator):
    assert sign_in(editor.email).post(f"/admin/accounts/user/{administrator.pk}/link/").status_code == 403
