"""Seeded sequences of every account action, by the owner of an address and by a stranger.

The stranger types the owner's addresses anywhere, and reads only their own mail. They also get to the owner's open
laptop, where they begin things and can finish them only once the owner has changed the password or the email. After each
sequence nothing that the stranger holds opens the owner's account, and the owner can get in.
"""

import re
from datetime import timedelta
from itertools import count
from random import Random

import pytest
from django.test import Client

from accounts.models import User
from tests.accounts.steps import change_email, change_password, sign_in, unconfirmed
from tests.making import PASSWORD
from tests.provider import Provider

pytestmark = pytest.mark.django_db

OWNERS, STRANGERS = ["owner@example.com", "owner@work.example"], ["stranger@example.com"]
STEPS = 25


def account_in(client):
    return (client.get("/api/v1/me/").json()["user"] or {}).get("id")


class Person:
    def __init__(self, name, addresses, world):
        self.name, self.addresses, self.world, self.rng = name, addresses, world, world.rng
        self.browsers, self.passwords, self._numbers = [Client(), Client()], [], count()

    def new_password(self):
        self.passwords.append(f"{self.name}-secret-{next(self._numbers)}")
        return self.passwords[-1]

    def read(self, pattern):
        """The latest first. That includes whatever the other person has had sent here."""
        bodies = [mail.body for mail in self.world.outbox if mail.to[0] in self.addresses]
        return [found[0] for body in reversed(bodies) if (found := re.search(pattern, body, re.M))]

    def codes(self):
        return self.read(r"^[A-Z0-9-]{6,}$")

    def links(self):
        return self.read(r"http://\S+/key/\S+")

    def act(self, typed):
        browser, email = self.rng.choice(self.browsers), self.rng.choice(typed)
        action = self.rng.choice(ACTIONS)
        self.world.log.append(f"{self.name}: {action.__name__} {email}")
        action(self, browser, email)
        if self.rng.random() < 0.6:
            self.type_a_code(browser, email)

    def sign_up(self, browser, email):
        browser.post("/accounts/signup/", {"email": email, "password1": self.new_password()})

    def sign_in(self, browser, email):
        browser.post("/accounts/login/", {"login": email, "password": self.rng.choice(self.passwords[-2:] or ["x"])})

    def sign_out(self, browser, email):
        browser.post("/accounts/logout/")

    def ask_for_a_code(self, browser, email):
        browser.post("/accounts/login/code/", {"email": email})

    def ask_for_a_reset(self, browser, email):
        browser.post("/accounts/password/reset/", {"email": email})

    def type_a_code(self, browser, email):
        for code in self.codes()[:2]:
            self.enter(browser, code)

    def follow_a_link(self, browser, email):
        for link in self.links()[:1]:
            self.reset(browser, link)

    def change_email(self, browser, email):
        change_email(browser, email)

    def send_again(self, browser, email):
        browser.post("/accounts/confirm-email/", {"resend": ""})

    def change_password(self, browser, email):
        change_password(browser, (self.passwords or ["x"])[-1], self.new_password())

    def set_password(self, browser, email):
        browser.post("/accounts/password/set/", dict.fromkeys(["password1", "password2"], self.new_password()))

    def use_the_provider(self, browser, email):
        self.world.provider.sign_in(browser, self.name, email, verified=email in self.addresses)

    def add_the_provider(self, browser, email):
        self.world.provider.sign_in(browser, self.name, email, verified=email in self.addresses, process="connect")

    def delete(self, browser, email):
        browser.post("/accounts/delete/", {"email": email})

    def enter(self, browser, code):
        for page in ("confirm-email", "login/code/confirm"):
            browser.post(f"/accounts/{page}/", {"code": code})

    def reset(self, browser, link):
        if form := browser.get(link).get("Location"):
            browser.post(form, dict.fromkeys(["password1", "password2"], self.new_password()))


ACTIONS = [
    *[Person.sign_up, Person.change_email] * 2,
    *(Person.sign_in, Person.sign_out, Person.ask_for_a_code, Person.ask_for_a_reset, Person.type_a_code),
    *(Person.follow_a_link, Person.send_again, Person.change_password, Person.set_password, Person.delete),
    *(Person.use_the_provider, Person.add_the_provider),
]


class World:
    def __init__(self, seed, outbox, provider):
        self.rng, self.outbox, self.provider, self.log = Random(seed), outbox, provider, []
        self.owner, self.stranger = Person("owner", OWNERS, self), Person("stranger", STRANGERS, self)

    def leave_the_laptop_open(self):
        laptop = self.owner.browsers[0]
        if not (user := User.objects.filter(player__uuid=account_in(laptop)).first()):
            return
        self.log.append("the laptop is left open")
        change_email(laptop, STRANGERS[0])
        (phone := Client()).post("/accounts/password/reset/", {"email": user.email})
        self.owner.reset(self.rng.choice([laptop, phone]), self.owner.links()[0])
        self.stranger.type_a_code(laptop, "")
        assert User.objects.get(pk=user.pk).email == user.email

    def get_in(self):
        """As an owner who is not sure whether they have an account would. Return what their browsers have open."""
        owner, browser = self.owner, Client()
        owner.sign_up(browser, OWNERS[0])
        if self.outbox[-1].subject.endswith("You have an account already"):
            owner.ask_for_a_reset(browser, OWNERS[0])
            owner.follow_a_link(browser, "")
        else:
            owner.enter(browser, owner.codes()[0])
        assert account_in(browser)
        assert account_in(sign_in(OWNERS[0], owner.passwords[-1])) == account_in(browser)
        return {account_in(each) for each in (browser, *owner.browsers)} - {None}

    def all_that_the_stranger_opens(self):
        stranger, opened = self.stranger, []
        for browser in stranger.browsers:
            opened.append(account_in(browser))
            for code in stranger.codes()[:3]:
                stranger.enter(browser, code)
                opened.append(account_in(browser))
        opened += [account_in(sign_in(email, word)) for email in OWNERS + STRANGERS for word in stranger.passwords]
        for link in stranger.links():
            stranger.reset(browser := Client(), link)
            opened.append(account_in(browser))
        stranger.use_the_provider(browser := Client(), OWNERS[0])
        return {*opened, account_in(browser)}


@pytest.fixture(scope="module")
def provider():
    with Provider() as server:
        yield server


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(24))
def test_nothing_that_a_stranger_holds_opens_the_owners_account(seed, settings, mailoutbox, provider, clock):
    settings.EMAIL_URL, settings.ACCOUNT_RATE_LIMITS = "smtp://127.0.0.1", False
    settings.SOCIALACCOUNT_PROVIDERS = provider.settings()
    world = World(seed, mailoutbox, provider)
    if seed % 2:  # The stranger gave the address before the site had mail.
        _, world.stranger.browsers[0] = unconfirmed(OWNERS[0])
        world.stranger.passwords.append(PASSWORD)
    for _ in range(STEPS):
        clock.shift(timedelta(seconds=world.rng.choice([1, 5, 60])))
        turn = world.rng.random()
        if turn < 0.45:
            world.owner.act(OWNERS)
        elif turn < 0.9:
            world.stranger.act(OWNERS * 2 + STRANGERS)
        else:
            world.leave_the_laptop_open()
    assert not world.get_in() & world.all_that_the_stranger_opens(), "\n".join(world.log)
