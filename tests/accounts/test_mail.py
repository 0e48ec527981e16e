"""What the pages say of mail is what the mail server saw."""

import ssl

import pytest
import trustme

from accounts.models import User
from config import environment
from tests.accounts.steps import NEWER, change_email, confirm, reset_password, sign_in, sign_up, signed_in_as
from tests.mail import MailServer
from tests.making import PASSWORD

pytestmark = pytest.mark.django_db

NEW = "new@example.com"


def resend(client):
    return client.post("/accounts/confirm-email/", {"resend": ""}, follow=True)


def test_a_sign_up_whose_code_was_not_sent_says_so_and_keeps_nothing(client, mail):
    mail.refusing = True
    assert client.post("/accounts/signup/", {"email": NEW, "password1": PASSWORD}).status_code == 503
    assert "No code is waiting" in client.get("/accounts/confirm-email/", follow=True).text
    assert not User.objects.exists()


def test_sending_again_says_whether_it_sent_and_either_mail_serves(mail, clock):
    client, mail.refusing = sign_up(NEW), True
    assert "We could not send the email" in resend(client).text
    mail.refusing = False
    assert ["We sent the email again" in resend(client).text for _ in range(4)] == [True, True, True, False]
    assert len(mail.inbox) == 4
    confirm(client, mail.inbox[0])
    assert signed_in_as(client) == NEW


def test_a_sign_up_with_an_owned_address_looks_the_same_and_mails_no_code(user, mail):
    pages = [sign_up(email, NEWER).get("/accounts/confirm-email/").text for email in (user.email, NEW)]
    assert all("Type its code here" in page for page in pages)
    assert [sent.subject for sent in mail.inbox] == [
        "Tatami: You have an account already",
        "Tatami: Confirm your email",
    ]


def test_the_old_address_is_told_when_a_change_is_asked_for_and_when_it_is_made(user, mail):
    change_email(player := sign_in(user.email), NEW)
    [notice] = mail.to(user.email)
    assert f"has asked to change its email to {NEW}" in notice.body
    confirm(player, mail.to(NEW)[0])
    assert f"now uses {NEW}" in mail.to(user.email)[1].body


def test_a_laptop_says_that_it_printed_the_mail(client, user):
    for path in ("password/reset/", "login/code/"):
        page = client.post(f"/accounts/{path}", {"email": user.email}, follow=True).text
        assert ("printed the email" in page, "We sent" in page) == (True, False)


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
