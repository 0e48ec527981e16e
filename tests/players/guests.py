"""Guests for tests."""

from django.test import Client

from tests.groups.friends import Friend
from tests.making import PASSWORD, Api


class Guest(Friend):
    def __init__(self, nickname="Wren", address="127.0.0.1"):
        self.user, self.nickname = None, nickname
        self.client = Client(enforce_csrf_checks=True, REMOTE_ADDR=address)
        self.get("me/")
        self.enrol()


def who(api):
    return api.get("me/").json()["player"]


def send_form(api, path, **fields):
    api.get("me/")
    response = api.client.post(path, fields | {"csrfmiddlewaretoken": api.client.cookies["csrftoken"].value})
    assert response.status_code == 302, response.content
    api.id = (who(api) or {}).get("id")


def sign_in(api, user):
    send_form(api, "/accounts/login/", login=user.email, password=PASSWORD)


def sign_up(api, email="new@example.com", **more):
    send_form(api, "/accounts/signup/", email=email, password1=PASSWORD, **more)


def say_mine(api):
    assert api.post("me/guest-progress/", {"account": api.id}).status_code == 204


def token_of(api):
    return api.post("me/device-link/", {}).json()["token"]


def linked_to(first, second=None):
    second = second or Api()
    response = second.post("me/device-link/use/", {"token": token_of(first)})
    assert response.status_code == 200, response.content
    second.id = response.json()["player"]["id"]
    return second


def copy_of(api):
    """Another tab, or whoever has copied its cookies."""
    twin = Api()
    twin.client.cookies.load({name: cookie.value for name, cookie in api.client.cookies.items()})
    twin.id = api.id
    return twin


def left(api):
    """The space that the browser is told to empty, and its heir."""
    api.get("me/")
    return tuple(cookie.value.split(".")[:2]) if (cookie := api.client.cookies.get("tatami_left")) else None


def codes_of(api):
    return {entry["save"]["code"] for entry in api.sync()["saves"]}
