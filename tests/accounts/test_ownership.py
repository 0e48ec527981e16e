"""An address opens an account only for whoever reads its mail."""

from datetime import timedelta

import pytest
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from allauth.socialaccount.models import SocialAccount
from django.contrib.auth.hashers import make_password
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.test import Client

from accounts.models import User
from tests.accounts.steps import (
    NEWER,
    change_email,
    change_password,
    confirm,
    reset_password,
    sign_in,
    sign_in_by_code,
    sign_up,
    signed_in_as,
    unconfirmed,
)
from tests.making import PASSWORD, TINY, Api, code_in, link_in, make_user, solved_save

pytestmark = pytest.mark.django_db

OWNER = "owner@example.com"


def sign_up_and_confirm(client, email, inbox):
    client.post("/accounts/signup/", {"email": email, "password1": NEWER})
    confirm(client, inbox[-1])


def test_a_strangers_sign_up_claims_nothing_and_its_code_is_no_use_elsewhere(mail):
    stranger, owner = sign_up(OWNER), sign_up(OWNER, NEWER)
    assert not User.objects.exists()
    assert "not the code" in confirm(owner, mail.inbox[0]).text
    assert "No code is waiting" in confirm(Client(), mail.inbox[1]).text
    confirm(owner, mail.inbox[1])
    assert "No code is waiting" in confirm(stranger, mail.inbox[0]).text
    assert [signed_in_as(sign_in(OWNER, password)) for password in (PASSWORD, NEWER)] == [None, OWNER]


def test_a_second_sign_up_keeps_the_corrected_password(mail):
    sign_up_and_confirm(sign_up(OWNER), OWNER, mail.inbox)
    assert [signed_in_as(sign_in(OWNER, password)) for password in (PASSWORD, NEWER)] == [None, OWNER]


@pytest.mark.parametrize(("wrong_tries", "minutes", "works"), [(9, 29, True), (10, 0, False), (0, 31, False)])
def test_a_code_allows_ten_tries_and_half_an_hour(mail, clock, wrong_tries, minutes, works):
    client = sign_up(OWNER)
    for _ in range(wrong_tries):
        client.post("/accounts/confirm-email/", {"code": "WRONG"})
    clock.shift(timedelta(minutes=minutes))
    confirm(client, mail.inbox[0])
    assert User.objects.exists() == works


@pytest.mark.parametrize("prove", [sign_in_by_code, reset_password, sign_up_and_confirm])
def test_the_first_proof_of_an_address_keeps_the_progress_and_shuts_out_whoever_gave_it(client, mail, prove):
    user, stranger = unconfirmed(OWNER)
    Api(user).sync(solved_save(TINY))
    SocialAccount.objects.create(user=user, provider="club", uid="stranger")
    prove(client, OWNER, mail.inbox)
    assert len(client.get("/accounts/data/").json()["saves"]) == 1
    assert signed_in_as(stranger) is None
    assert signed_in_as(sign_in(OWNER)) is None
    assert not SocialAccount.objects.exists()


def test_an_unconfirmed_account_opens_to_its_password_and_a_code_together(mail):
    phone, laptop = unconfirmed(OWNER)[1], sign_in(OWNER)
    assert signed_in_as(laptop) is None
    confirm(laptop, mail.inbox[0])
    assert [signed_in_as(client) for client in (laptop, phone, sign_in(OWNER))] == [OWNER] * 3


def test_no_link_confirms_an_address(client, mail):
    user, _ = unconfirmed(OWNER)
    key = EmailConfirmationHMAC(user.emailaddress_set.get()).key
    assert "no longer works" in client.post(f"/accounts/confirm-email/{key}/", follow=True).text
    assert not user.emailaddress_set.get().verified


def test_the_owner_is_told_that_the_password_has_gone_and_then_goes_on(client, mail):
    unconfirmed(OWNER)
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


def test_nor_does_it_keep_its_owner_from_signing_up(client, user, mail):
    change_email(sign_in(user.email), OWNER)
    sign_up_and_confirm(client, OWNER, mail.inbox)
    assert signed_in_as(client) == OWNER
    assert User.objects.count() == 2


def test_an_unconfirmed_account_gives_up_its_address_to_the_owner_and_keeps_its_progress(user, mail):
    other, stranger = unconfirmed(OWNER)
    Api(other).sync(solved_save(TINY))
    change_email(player := sign_in(user.email), OWNER)
    confirm(player, mail.to(OWNER)[0])
    assert signed_in_as(player) == OWNER
    assert signed_in_as(stranger).endswith("@unknown.invalid")
    assert len(stranger.get("/accounts/data/").json()["saves"]) == 1


def test_a_change_to_an_address_that_is_confirmed_meanwhile_changes_nothing(user, mail):
    change_email(player := sign_in(user.email), OWNER)
    make_user(OWNER)
    confirm(player, mail.to(OWNER)[0])
    assert signed_in_as(player) == user.email


def there_and_back(client, email, inbox):
    for address in ("elsewhere@example.com", email):
        change_email(client, address)
        confirm(client, inbox[-2])
        assert signed_in_as(client) == address


CHANGES = {
    "a reset": lambda email, inbox: reset_password(Client(), email, inbox),
    "a new password": lambda email, inbox: change_password(sign_in(email)),
    "a new email": lambda email, inbox: there_and_back(sign_in(email), email, inbox),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_ends_every_code_link_and_change_that_was_waiting(client, user, mail, change):
    laptop, phone = sign_in(user.email), sign_in(user.email)
    change_email(laptop, "thief@example.com")
    phone.post("/accounts/reauthenticate/code/", {"recipient": user.email})
    client.post("/accounts/login/code/", {"email": user.email})
    Client().post("/accounts/password/reset/", {"email": user.email})
    to_change, _, to_go_on, to_sign_in, to_reset = mail.inbox
    CHANGES[change](user.email, mail.inbox)

    confirm(laptop, to_change)
    assert User.objects.get().email == user.email
    page = phone.post("/accounts/reauthenticate/code/confirm/", {"code": code_in(to_go_on)}, follow=True)
    assert "That code has ended" in page.text or signed_in_as(phone) is None
    client.post("/accounts/login/code/confirm/", {"code": code_in(to_sign_in)})
    assert signed_in_as(client) is None
    assert "This link has expired" in Client().get(link_in(to_reset), follow=True).text


def test_a_new_password_ends_a_change_in_the_same_browser_too(user, mail):
    change_email(laptop := sign_in(user.email), "thief@example.com")
    change_password(laptop)
    confirm(laptop, mail.inbox[0])
    assert signed_in_as(laptop) == user.email


def test_a_request_made_at_an_open_laptop_is_not_carried_out_by_the_owners_password(user, mail, clock):
    laptop = sign_in(user.email)
    clock.shift(timedelta(minutes=6))
    asking = change_email(laptop, "thief@example.com").redirect_chain[0][0]
    assert "Change it" in laptop.post(asking, {"password": PASSWORD}, follow=True).text
    assert not mail.inbox


@pytest.mark.parametrize("path", ["email/", "delete/", "3rdparty/"])
def test_the_password_is_asked_for_again_only_after_five_minutes(user, clock, path):
    player = sign_in(user.email)
    clock.shift(timedelta(minutes=4))
    assert player.get(f"/accounts/{path}").status_code == 200
    clock.shift(timedelta(minutes=2))
    assert player.get(f"/accounts/{path}")["Location"].startswith("/accounts/reauthenticate/")


def test_with_no_mail_an_unconfirmed_email_changes_at_once_and_the_account_can_be_deleted():
    players = {f"right{number}@example.com": sign_up(f"typo{number}@example.com") for number in range(2)}
    for email, player in players.items():
        change_email(player, email)
        assert signed_in_as(sign_in(email)) == email
    assert "Another account has that email" in change_email(player, "right0@example.com").text
    for email, player in players.items():
        player.post("/accounts/delete/", {"email": email})
    assert not User.objects.exists()


@pytest.mark.slow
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
    assert blank.email == (f"player-{blank.player.uuid.hex[:8]}@unknown.invalid" if is_taken else wanted)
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


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_upgrading_ends_the_changes_that_were_waiting_for_a_link(user):
    MigrationExecutor(connection).migrate([("accounts", "0004_language")])
    try:
        EmailAddress.objects.create(user_id=user.pk, email="thief@example.com")
    finally:
        executor = MigrationExecutor(connection)
        executor.migrate(executor.loader.graph.leaf_nodes())
    assert list(EmailAddress.objects.values_list("email", flat=True)) == [user.email]
