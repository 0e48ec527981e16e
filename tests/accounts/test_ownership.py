"""An address opens an account only for whoever reads its mail."""

from datetime import timedelta

import pytest
from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.contrib.auth.hashers import make_password
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.test import Client

from accounts.models import User
from tests.accounts.steps import NEWER, change_email, reset_password, sign_in, sign_in_by_code, sign_up, signed_in_as
from tests.making import PASSWORD, link_in

pytestmark = pytest.mark.django_db

OWNER = "owner@example.com"


@pytest.mark.parametrize("prove", [sign_in_by_code, reset_password])
def test_the_first_proof_of_an_address_shuts_out_whoever_signed_up_with_it(client, mail, prove):
    stranger = sign_up(OWNER)
    stranger.force_login(User.objects.get())  # As when the site had no mail server yet.
    SocialAccount.objects.create(user=User.objects.get(), provider="club", uid="stranger")
    prove(client, OWNER, mail.inbox)
    assert signed_in_as(client) == OWNER
    assert signed_in_as(stranger) is None
    assert signed_in_as(sign_in(OWNER)) is None
    assert not SocialAccount.objects.exists()


def test_the_owner_is_told_that_the_password_has_gone_and_then_goes_on(client, mail):
    sign_up(OWNER)
    page = sign_in_by_code(client, OWNER, mail.inbox, "?next=/catalog/").text
    assert "no longer works" in page
    assert '<a class="button primary" href="/catalog/">Continue</a>' in page


def test_a_code_takes_nothing_from_a_confirmed_account(client, user, mail):
    phone = sign_in(user.email)
    assert sign_in_by_code(client, user.email, mail.inbox, "?next=/help/").redirect_chain == [("/help/", 302)]
    assert signed_in_as(phone) == user.email
    assert signed_in_as(sign_in(user.email)) == user.email


@pytest.mark.parametrize("path", ["login/code/", "password/reset/"])
def test_an_address_that_an_account_wants_to_move_to_does_not_lead_into_it(client, user, mail, path):
    change_email(sign_in(user.email), OWNER)
    client.post(f"/accounts/{path}", {"email": OWNER})
    assert mail.inbox[-1].subject == "Tatami: No account has this email"


def test_nor_does_it_keep_its_owner_from_signing_up(user, mail, clock):
    change_email(sign_in(user.email), OWNER)
    clock.shift(timedelta(minutes=5))
    owner = sign_up(OWNER, NEWER)
    owner.post(link_in(mail.inbox[-1]))
    assert signed_in_as(owner) == OWNER
    assert User.objects.count() == 2


def test_moving_to_an_address_that_another_account_gave_is_refused_with_the_reason(user, mail, clock):
    sign_up(OWNER)
    clock.shift(timedelta(minutes=5))
    change_email(player := sign_in(user.email), OWNER)
    assert "That email is taken" in player.get(link_in(mail.inbox[-1])).text
    assert "was not confirmed" in player.post(link_in(mail.inbox[-1]), follow=True).text
    assert signed_in_as(player) == user.email


def test_an_unconfirmed_email_changes_at_once_and_the_account_can_be_deleted():
    players = {f"right{number}@example.com": sign_up(f"typo{number}@example.com") for number in range(2)}
    for email, player in players.items():
        change_email(player, email)
        assert signed_in_as(sign_in(email)) == email
    assert "Another account has that email" in change_email(player, "right0@example.com").text
    for email, player in players.items():
        player.post("/accounts/delete/", {"email": email})
    assert not User.objects.exists()


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("is_taken", [False, True])
def test_an_account_left_blank_gets_an_address_and_still_signs_in(user, is_taken):
    wanted = user.email if is_taken else "wanted@example.com"
    released = MigrationExecutor(connection).migrate([("accounts", "0001_initial")]).apps
    try:
        blank = released.get_model("accounts", "User").objects.create(email="", password=make_password(NEWER))
        EmailAddress.objects.create(user_id=blank.pk, email=wanted)
    finally:
        executor = MigrationExecutor(connection)
        executor.migrate(executor.loader.graph.leaf_nodes())
    blank = User.objects.get(pk=blank.pk)
    assert blank.email == (f"player-{blank.uuid.hex[:8]}@unknown.invalid" if is_taken else wanted)
    assert signed_in_as(sign_in(blank.email, NEWER)) == blank.email


def test_the_admin_signs_in_on_the_sites_own_page(client, administrator):
    assert client.get("/admin/", follow=True).redirect_chain[-1][0] == "/accounts/login/?next=%2Fadmin%2F"
    form = {"login": administrator.email, "password": PASSWORD, "next": "/admin/"}
    assert "Dashboard" in client.post("/accounts/login/", form, follow=True).text


def test_posting_to_the_admins_sign_in_takes_a_confirmed_email(client, administrator, mail):
    form = {"username": administrator.email.upper(), "password": PASSWORD}
    assert Client().post("/admin/login/", form)["Location"] == "/admin/"
    EmailAddress.objects.update(verified=False)
    assert client.post("/admin/login/", form)["Location"] == "/accounts/confirm-email/"
    assert signed_in_as(client) is None


def test_the_admins_sign_in_is_limited_too(client, administrator):
    for password in ["wrong"] * 5 + [PASSWORD]:
        client.post("/admin/login/", {"username": administrator.email, "password": password})
    assert signed_in_as(client) is None


def test_a_sign_in_lasts_a_year_from_the_last_visit(user, clock):
    player = sign_in(user.email)
    for _ in range(3):
        clock.shift(timedelta(days=300))
        assert player.get("/api/v1/me/").cookies["sessionid"]["max-age"] == 365 * 86_400
    assert "sessionid" not in player.get("/api/v1/me/").cookies
    clock.shift(timedelta(days=366))
    assert signed_in_as(player) is None
