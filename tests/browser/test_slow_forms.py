"""A form changes the account as soon as it is answered, while its own page is still open and the next is on its way."""

import threading

import pytest
from django.core.signals import request_started
from playwright.sync_api import expect

from tests.browser.player import Player

pytestmark = pytest.mark.slow


@pytest.fixture
def slow_link(site):
    """Hold back the page that a form leads to, and let the form's own page hear who is signed in meanwhile."""
    leaving, reloaded = threading.Event(), threading.Event()
    receivers = []

    def slow_down(form_page, next_page):
        def hold(environ, **_):
            path = environ["PATH_INFO"]
            if path == "/api/v1/me/":
                leaving.wait(10)
            elif path == next_page and not leaving.is_set():
                leaving.set()
                reloaded.wait(1.5)
            elif path == form_page and leaving.is_set():
                reloaded.set()

        receivers.append(hold)
        request_started.connect(hold)
        return reloaded

    yield slow_down
    leaving.set()
    for receiver in receivers:
        request_started.disconnect(receiver)


def test_deleting_an_account_ends_on_the_page_that_says_so(player, user, slow_link):
    player.sign_in(user.email)
    player.page.goto("/accounts/delete/", wait_until="networkidle")
    reloaded = slow_link("/accounts/delete/", "/accounts/deleted/")
    player.page.locator("main [name=email]").fill(user.email)
    player.button("Delete everything").click()
    expect(player.page).to_have_url("/accounts/deleted/")
    assert not reloaded.is_set()


def test_a_page_whose_form_was_stopped_follows_the_account_again(player, user):
    page = player.page
    page.clock.install()
    player.sign_in(user.email)
    page.goto("/accounts/logout/", wait_until="networkidle")
    page.route("**/accounts/logout/", lambda route: route.fulfill(status=204), times=1)  # The browser stays put.
    player.button("Sign out").click()
    page.clock.fast_forward("01:00")
    Player(page.context.new_page()).sign_out()
    expect(page).to_have_url("/")
