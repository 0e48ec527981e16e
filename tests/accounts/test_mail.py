"""What the pages say of mail is what the mail server saw."""

import re
import ssl
from datetime import timedelta

import pytest
import trustme

from config import environment
from tests.accounts.steps import NEWER, change_email, reset_password, sign_in, sign_up, signed_in_as
from tests.mail import MailServer
from tests.making import PASSWORD, link_in

pytestmark = pytest.mark.django_db

NEW = "new@example.com"


def resend(client, page):
    ticket = re.search(r'name="ticket" value="(.+?)"', page.text)[1]
    return client.post("/accounts/confirm-email/", {"ticket": ticket}, follow=True)


def test_after_a_failed_send_signing_in_sends_the_link(mail):
    mail.refusing = True
    sign_up(NEW)
    mail.refusing = False
    sign_in(NEW)
    assert [sent.subject for sent in mail.inbox] == ["Tatami: Confirm your email"]


def test_resend_says_whether_it_sent(client, mail, clock):
    mail.refusing = True
    page = client.post("/accounts/signup/", {"email": NEW, "password1": PASSWORD})
    page = resend(client, page)
    assert page.status_code == 503
    assert "We could not send the email" in page.text

    mail.refusing = False
    page = resend(client, page)
    assert f"We sent an email to {NEW}" in page.text
    page = resend(client, page)
    assert "Nothing was sent now" in page.text
    assert len(mail.inbox) == 1

    clock.shift(timedelta(minutes=3))
    page = resend(client, page)
    client.post(link_in(mail.inbox[1]))
    assert "Nothing was sent." in resend(client, page).text
    assert signed_in_as(sign_in(NEW)) == NEW


def test_resend_never_gives_the_owner_the_link_to_a_strangers_sign_up(client, mail, clock):
    sign_up(NEW)
    page = client.post("/accounts/signup/", {"email": NEW, "password1": NEWER}, follow=True)
    clock.shift(timedelta(minutes=3))
    resend(client, page)
    assert mail.inbox[-1].subject == "Tatami: You have an account already"


def test_the_email_page_says_when_it_did_not_send_again(user, mail):
    change_email(player := sign_in(user.email), NEW)
    page = player.post("/accounts/email/", {"email": NEW, "action_send": ""}, follow=True)
    assert "Nothing was sent now" in page.text
    assert len(mail.inbox) == 1


def test_the_old_address_is_told_of_a_change(user, mail):
    change_email(player := sign_in(user.email), NEW)
    assert not mail.to(user.email)
    player.post(link_in(mail.inbox[-1]))
    [notice] = mail.to(user.email)
    assert f"now uses {NEW}" in notice.body


def test_a_password_reset_says_that_it_worked_on_the_page_and_by_mail(client, user, mail):
    assert "Your password is changed." in reset_password(client, user.email, mail.inbox).text
    assert mail.inbox[-1].subject == "Tatami: Your password was reset"


def test_a_notice_that_cannot_be_sent_does_not_make_a_change_look_undone(user, mail):
    mail.refusing = True
    form = {"oldpassword": PASSWORD, "password1": NEWER, "password2": NEWER}
    assert "Your password is changed." in sign_in(user.email).post("/accounts/password/change/", form, follow=True).text


@pytest.mark.parametrize(("scheme", "option"), [("smtps", "ssl_context"), ("smtp+tls", "tls_context")])
def test_mail_goes_over_tls(use_mail, monkeypatch, tmp_path, scheme, option):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    with MailServer(**{option: context}, require_starttls=option == "tls_context") as server:
        use_mail(f"{scheme}://127.0.0.1:{server.port}")
        sign_up(NEW)
    assert len(server.to(NEW)) == 1


def test_smtps_on_the_submission_port_still_means_starttls():
    assert environment.mail_server("smtps://mail.example.com:587")["EMAIL_USE_TLS"]
