"""The tour's stops at the error pages and the account pages."""

from datetime import timedelta

from allauth.socialaccount.models import SocialAccount
from django.db import OperationalError

from puzzles import catalog
from tests.making import (
    PASSWORD,
    code_in,
    link_in,
)


def test_errors(tour, settings, monkeypatch):
    tour.visit("/offline/", "offline")
    tour.visit("/daily/2030-01-01/", "404")
    tour.page.goto("/accounts/login/")
    tour.page.locator("[name=csrfmiddlewaretoken]").evaluate("field => field.remove()")
    tour.submit("Sign in", login="player@example.com", password=PASSWORD)
    tour.reads("This form has expired", "403")
    settings.ACCOUNT_RATE_LIMITS = {"login": "1/h/ip"}
    tour.page.goto("/accounts/login/")
    for _ in range(2):
        tour.submit("Sign in", login="player@example.com", password=PASSWORD)
    tour.reads("Too many tries", "429")
    for error, name in [(ZeroDivisionError, "500"), (OperationalError, "503")]:

        def fail(*_, error=error):
            raise error

        monkeypatch.setattr(catalog, "find", fail)
        tour.visit("/catalog/1/", name)


def test_accounts(tour, site, user, settings, mailoutbox):
    page = tour.page
    settings.EMAIL_URL = "smtp://127.0.0.1"
    club = {"provider_id": "club", "name": "Club", "client_id": "a", "secret": "b", "settings": {"server_url": "/"}}
    settings.SOCIALACCOUNT_PROVIDERS = {"openid_connect": {"APPS": [club]}}
    SocialAccount.objects.create(user=user, provider="club", uid="1")

    tour.player.open("/").win()
    page.goto("/clock/")
    tour.player.button("Start").click()
    tour.player.ready()
    tour.visit("/accounts/login/", "sign in")
    tour.submit("Sign in", login=user.email, password="wrong")
    tour.see("sign in error")
    tour.visit("/accounts/oidc/club/login/", "provider")
    tour.visit("/accounts/3rdparty/login/error/", "provider error")
    tour.visit("/accounts/inactive/", "closed account")
    tour.visit("/accounts/signup/", "sign up")
    tour.submit("Sign up", email="new@example.com", password1=PASSWORD)
    tour.see("confirm email")
    tour.submit("Send it again")
    tour.reads("We sent the email again", "resend")
    tour.submit("Cancel")
    tour.visit("/accounts/password/reset/", "reset password")
    tour.submit("Send the link", email=user.email)
    tour.visit(link_in(mailoutbox[-1]), "new password")
    tour.visit("/accounts/login/code/", "ask for a code")
    tour.submit("Send the code", email=user.email)
    tour.see("enter the code")
    tour.submit("Cancel")
    page.get_by_role("link", name="Email me a code").click()
    tour.submit("Send the code", email=user.email)
    tour.submit("Confirm", code=code_in(mailoutbox[-1]))
    tour.reads("Yes, mine", "question")
    tour.player.answer()
    tour.visit("/accounts/email/", "email")
    tour.submit("Change email", email="moved@example.com")
    for path, name in [
        ("", "account"),
        ("email/", "email waiting"),
        ("password/change/", "change password"),
        ("3rdparty/", "providers"),
        ("logout/", "sign out"),
    ]:
        tour.visit(f"/accounts/{path}", name)
    site.clock.shift(timedelta(minutes=6))
    tour.visit("/accounts/delete/", "confirm identity")
    page.get_by_role("link", name="Send me a sign-in code").click()
    tour.reads("We will email you a code", "confirm by code")
    tour.submit("Send the code")
    tour.submit("Confirm", code=code_in(mailoutbox[-1]))
    tour.see("delete")
    tour.submit("Delete everything", email=user.email)
    tour.see("deleted")
    settings.EMAIL_URL, settings.IS_PUBLIC = "", True
    tour.visit("/accounts/password/reset/", "no mail")
    page.goto("about:blank")
    for mail, name in zip([mailoutbox[2], mailoutbox[-1]], ["email with a link", "email with a code"], strict=True):
        page.set_content(mail.alternatives[0].content)
        tour.see(name)
