"""The whole of "Sign in with ...", against a provider on loopback."""

import pytest
from playwright.sync_api import expect

from tests.provider import Provider
from tests.servers import Site, free_port
from tests.services.visitor import Visitor

pytestmark = pytest.mark.slow


@pytest.fixture
def provider():
    with Provider() as server:
        yield server.url


def test_settings_alone_add_a_provider(laptop, provider, player_at):
    settings = {"OIDC_CLUB_URL": f"{provider}/", "OIDC_CLUB_CLIENT_ID": "tatami", "OIDC_CLUB_SECRET": "secret"}
    with Site(env=laptop | settings) as site:
        phone, second = player_at(site.url), player_at(site.url)
        phone.open("/").win()
        for device in (phone, second):
            device.page.goto("/accounts/login/")
            device.page.get_by_role("link", name="Sign in with Club").click()
            device.button("Continue").click()
            device.page.wait_for_url(f"{site.url}/")
            device.answer().ready().synced()
            expect(device.page.locator("#streak")).to_have_text("1-day streak")


def test_a_provider_that_is_down_or_is_none_gives_a_page_that_says_so(laptop, provider):
    issuers = {"DOWN": f"http://127.0.0.1:{free_port()}", "GONE": f"{provider}/gone", "ODD": f"{provider}/odd"}
    for name, url in issuers.items():
        laptop |= {f"OIDC_{name}_URL": url, f"OIDC_{name}_CLIENT_ID": "tatami", f"OIDC_{name}_SECRET": "secret"}
    with Site(env=laptop) as site:
        session = Visitor(site.url).session
        for name in issuers:
            form = {"csrfmiddlewaretoken": session.cookies["csrftoken"]}
            page = session.post(f"{site.url}/accounts/oidc/{name.lower()}/login/", form, timeout=20)
            assert page.status_code == 503
            assert "That sign-in is out of reach" in page.text


def test_an_invitation_leads_through_a_provider_to_the_group(laptop, provider, player_at):
    settings = {"OIDC_CLUB_URL": f"{provider}/", "OIDC_CLUB_CLIENT_ID": "tatami", "OIDC_CLUB_SECRET": "secret"}
    with Site(env=laptop | settings) as site:
        owner, guest = player_at(site.url), player_at(site.url)
        owner.sign_up("owner@example.com")
        owner.page.goto("/friends/")
        owner.button("Make a group").click()
        owner.page.get_by_label("The group’s name").fill("Breakfast club")
        owner.page.get_by_label("Your nickname").fill("Otter")
        owner.button("Make it").click()
        guest.page.goto(owner.page.locator(".invite-link:visible").inner_text())
        guest.page.get_by_role("link", name="I have an account").click()
        guest.page.get_by_role("link", name="Sign in with Club").click()
        guest.button("Continue").click()
        guest.page.get_by_label("Your nickname").fill("Finch")
        guest.button("Join").click()
        expect(guest.page.get_by_text("2 members")).to_be_visible()
