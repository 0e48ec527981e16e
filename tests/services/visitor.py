"""A caller of a running site, over HTTP."""

import requests

from puzzles.engine.proof import prove
from tests.making import PASSWORD


class Visitor:
    def __init__(self, url):
        self.url, self.session = url, requests.Session()
        self.session.trust_env = False
        self.get("me/")

    def get(self, path):
        return self.session.get(f"{self.url}/api/v1/{path}", timeout=20)

    def post(self, path, body):
        headers = {"X-CSRFToken": self.session.cookies["csrftoken"]}
        return self.session.post(f"{self.url}/api/v1/{path}", json=body, headers=headers, timeout=20)

    def sign_up(self, email):
        return self.submit("signup", email=email, password1=PASSWORD)

    def sign_in(self, email):
        return self.submit("login", login=email, password=PASSWORD)

    def sync(self, *saves, cursor=None):
        return self.post("sync/", {"account": self.account, "cursor": cursor, "saves": saves})

    def play_every_mode(self):
        assert prove(self.get("daily/today/").json()["board"]["code"])
        assert prove(self.get("catalog/800/").json()["board"]["code"])
        for game in ("patches", "shikaku"):
            wish = {"game": game, "width": 7, "height": 7, "difficulty": "medium"}
            assert prove(self.post("unlimited/", wish).json()["board"]["code"]).board.game == game
        run = self.post("clock/runs/", {"pace": "standard"}).json()
        answer = {"number": 1, "patches": prove(run["board"]["code"]).solution}
        assert self.post(f"clock/runs/{run['id']}/answers/", answer).json()["solved"] == 1

    def submit(self, page, **form):
        form["csrfmiddlewaretoken"] = self.session.cookies["csrftoken"]
        self.session.post(f"{self.url}/accounts/{page}/", form, timeout=20).raise_for_status()
        self.account = self.get("me/").json()["user"]["id"]
        return self
