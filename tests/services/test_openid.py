"""The whole of "Sign in with ...", against a provider on loopback."""

import base64
import hashlib
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt
import pytest
from playwright.sync_api import expect

from tests.servers import Site, free_port
from tests.services.visitor import Visitor

pytestmark = pytest.mark.slow

CLAIMS = {"sub": "42", "email": "player@example.com", "email_verified": True}


class Provider(BaseHTTPRequestHandler):
    def do_GET(self):
        root, address = f"http://127.0.0.1:{self.server.server_port}", urlsplit(self.path)
        if address.path == "/authorization":
            asked = self.server.asked = dict(parse_qsl(address.query))
            self.answer(
                302, {}, Location=f"{asked['redirect_uri']}?{urlencode({'code': 'granted', 'state': asked['state']})}"
            )
        elif address.path == "/userinfo":
            self.answer(200 if self.headers["Authorization"] == "Bearer access" else 401, CLAIMS)
        elif address.path == "/odd/.well-known/openid-configuration":
            self.answer(200, {"welcome": "This is no provider."})
        elif self.requestline.split()[1] != "/.well-known/openid-configuration":
            self.answer(404, {})
        else:
            endpoints = {f"{name}_endpoint": f"{root}/{name}" for name in ("authorization", "token", "userinfo")}
            self.answer(200, {"issuer": root, "jwks_uri": f"{root}/keys", **endpoints})

    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        challenge = base64.urlsafe_b64encode(hashlib.sha256(form["code_verifier"].encode()).digest()).rstrip(b"=")
        is_right = (form["code"], form["client_secret"], challenge.decode()) == (
            "granted",
            "secret",
            self.server.asked["code_challenge"],
        )
        claims = CLAIMS | {
            "iss": f"http://127.0.0.1:{self.server.server_port}",
            "aud": "tatami",
            "exp": time.time() + 60,
        }
        self.answer(200 if is_right else 400, {"access_token": "access", "id_token": jwt.encode(claims, "k" * 32)})

    def answer(self, status, body, **headers):
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())


@pytest.fixture
def provider():
    with ThreadingHTTPServer(("127.0.0.1", 0), Provider) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_settings_alone_add_a_provider(laptop, provider, player_at):
    settings = {"OIDC_CLUB_URL": f"{provider}/", "OIDC_CLUB_CLIENT_ID": "tatami", "OIDC_CLUB_SECRET": "secret"}
    with Site(env=laptop | settings) as site:
        phone, second = player_at(site.url), player_at(site.url)
        phone.open("/").win()
        for device in (phone, second):
            device.page.goto("/accounts/login/")
            device.page.get_by_role("link", name="Sign in with Club").click()
            device.button("Continue").click()
            device.ready().synced()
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
        guest.page.get_by_label("Your nickname").fill("Finch")
        guest.button("Sign in with Club").click()
        expect(guest.page.get_by_text("2 members")).to_be_visible()
