"""What a person does on the account pages."""

from django.test import Client

from tests.making import PASSWORD, code_in, link_in, make_user

NEWER = "a-newer-secret"


def signed_in_as(client):
    return (client.get("/api/v1/me/").json()["user"] or {}).get("email")


def sign_up(email, password=PASSWORD):
    client = Client()
    client.post("/accounts/signup/", {"email": email, "password1": password})
    return client


def sign_in(email, password=PASSWORD):
    client = Client()
    client.post("/accounts/login/", {"login": email, "password": password})
    return client


def sign_in_by_code(client, email, inbox, query=""):
    client.post("/accounts/login/code/", {"email": email})
    return client.post(f"/accounts/login/code/confirm/{query}", {"code": code_in(inbox[-1])}, follow=True)


def reset_password(client, email, inbox):
    client.post("/accounts/password/reset/", {"email": email})
    form = client.get(link_in(inbox[-1]))["Location"]
    return client.post(form, {"password1": NEWER, "password2": NEWER}, follow=True)


def change_email(client, email):
    return client.post("/accounts/email/", {"email": email, "action_add": ""}, follow=True)


def confirm(client, mail):
    return client.post("/accounts/confirm-email/", {"code": code_in(mail)}, follow=True)


def change_password(client, old=PASSWORD, new=NEWER):
    form = {"oldpassword": old, "password1": new, "password2": new}
    return client.post("/accounts/password/change/", form, follow=True)


def unconfirmed(email):
    """An account as a site with no mail makes it, or as an earlier release did, and a browser that is signed in."""
    user = make_user(email)
    user.emailaddress_set.update(verified=False)
    (client := Client()).force_login(user)
    return user, client
