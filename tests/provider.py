"""An OpenID provider on loopback. It vouches for whoever `claims` names."""

import base64
import hashlib
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt
import requests


class Provider(ThreadingHTTPServer):
    def __init__(self, *, has_userinfo=True):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.has_userinfo = f"http://127.0.0.1:{self.server_port}", has_userinfo
        self.claims = {"sub": "42", "email": "player@example.com", "email_verified": True}

    def settings(self):
        club = {"provider_id": "club", "name": "Club", "client_id": "tatami", "secret": "secret"}
        return {"openid_connect": {"OAUTH_PKCE_ENABLED": True, "APPS": [club | {"settings": {"server_url": self.url}}]}}

    def sign_in(self, client, name, email, *, verified, **form):
        """Take Django's test client there and back."""
        self.claims = {"sub": name, "email": email, "email_verified": verified}
        response = client.post("/accounts/oidc/club/login/", form)
        if not response.get("Location", "").startswith(self.url):
            return response
        return client.get(requests.get(response["Location"], allow_redirects=False, timeout=9).headers["Location"])

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05]).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        root, address = self.server.url, urlsplit(self.path)
        if address.path == "/authorization":
            asked = self.server.asked = dict(parse_qsl(address.query))
            self.answer(
                302, {}, Location=f"{asked['redirect_uri']}?{urlencode({'code': 'granted', 'state': asked['state']})}"
            )
        elif address.path == "/userinfo":
            self.answer(200 if self.headers["Authorization"] == "Bearer access" else 401, self.server.claims)
        elif address.path == "/odd/.well-known/openid-configuration":
            self.answer(200, {"welcome": "This is no provider."})
        elif self.requestline.split()[1] != "/.well-known/openid-configuration":
            self.answer(404, {})
        else:
            names = ["authorization", "token", *["userinfo"] * self.server.has_userinfo]
            endpoints = {f"{name}_endpoint": f"{root}/{name}" for name in names}
            self.answer(200, {"issuer": root, "jwks_uri": f"{root}/keys", **endpoints})

    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        challenge = base64.urlsafe_b64encode(hashlib.sha256(form["code_verifier"].encode()).digest()).rstrip(b"=")
        is_right = (form["code"], form["client_secret"], challenge.decode()) == (
            "granted",
            "secret",
            self.server.asked["code_challenge"],
        )
        claims = self.server.claims | {
            "iss": self.server.url,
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

    def log_message(self, *line):
        pass
