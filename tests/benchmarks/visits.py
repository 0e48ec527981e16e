"""What a real browser asks in a player's day, and a device that asks the same without one."""

import gzip
import json
import re
import time
from contextlib import closing
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from ipaddress import ip_network
from typing import NamedTuple

import brotli
from playwright.sync_api import expect, sync_playwright

from tests import tools
from tests.browser.player import CHROMIUM_FLAGS, PHONE, Player
from tests.counting import counting

_REQUEST = re.compile(rb"(GET|POST) (\S+) .*?\r\n\r\n(.*)", re.DOTALL)
_UNPACK = {"gzip": gzip.decompress, "br": brotli.decompress, None: bytes}
_ADDRESSES = ip_network("127.1.0.0/16").hosts()
"""Only three guests from one address count in a board's figures."""
_A_DAY_OLDER = """async () => {
    const store = await caches.open((await caches.keys())[0]);
    for (const request of await store.keys()) {
        const old = await store.match(request), headers = new Headers(old.headers);
        headers.set("Date", new Date(Date.parse(headers.get("Date")) - 86400000).toUTCString());
        await store.put(request, new Response(await old.blob(), {headers}));
    }
}"""
_JOIN = """async invite => fetch("/api/v1/groups/join/", {
    method: "POST", body: JSON.stringify({invite, nickname: "Recorded"}),
    headers: {"Content-Type": "application/json", "X-CSRFToken": /csrftoken=(\\w+)/.exec(document.cookie)[1]},
}).then(reply => reply.status)"""


class Request(NamedTuple):
    path: str
    body: dict | None = None


def record(site):
    """Return the requests of a first day, and of a later one in a group. That plays the other game, whose board is new."""
    invite = Device(site).enrol().ask("groups/", {"name": "Desk", "nickname": "Owner"})()["invite"]
    with sync_playwright() as playwright, counting(site, asked := []) as (relay, _):
        browser = playwright.chromium.launch(executable_path=tools.need("chromium"), args=CHROMIUM_FLAGS)
        context = browser.new_context(base_url=relay, timezone_id="UTC", **PHONE)
        first = _play(context, "/", asked)
        page = context.new_page()
        page.goto("/healthz")
        page.evaluate(_A_DAY_OLDER)
        assert page.evaluate(_JOIN, invite) == 200
        context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.wait_for_timeout(3000)  # The browser looks for a new worker after this page too.
        page.close()
        return first, [
            *_play(context, "/daily/shikaku/", asked),
            Request("walks/today/"),
        ]  # A new day would lack these.


def _play(context, path, asked):
    asked.clear()
    player = Player(context.new_page()).open(path)
    player.page.wait_for_timeout(3000)
    player.win()
    expect(player.win_sheet).to_be_visible()
    count = 0
    while count != len(asked):
        count = len(asked)
        player.page.wait_for_timeout(4000)
    player.page.close()
    found = [_REQUEST.match(request).groups() for request in asked]
    return [Request(path.decode(), json.loads(body) if method == b"POST" else None) for method, path, body in found]


class Device:
    """It keeps its connection while `connection` is set, as a browser does for a visit."""

    def __init__(self, site, waits=None):
        self.port, self.waits, self.cookies, self.id = site.port, [] if waits is None else waits, {}, None
        self.cursor = self.connection = None
        self.address = str(next(_ADDRESSES))

    def ask(self, path, body=None):
        headers = {"Cookie": "; ".join(map("=".join, self.cookies.items())), "Accept-Encoding": "gzip, br"}
        headers |= {"X-CSRFToken": self.cookies.get("csrftoken", ""), "Content-Type": "application/json"}
        connection, began = self.connection or self.connect(), time.monotonic()
        method, text = ("GET", None) if body is None else ("POST", json.dumps(body))
        connection.request(method, path if path[0] == "/" else f"/api/v1/{path}", text, headers)
        data = (response := connection.getresponse()).read()
        if not self.connection:
            connection.close()
        self.waits.append(time.monotonic() - began)
        assert response.status < 300, (path, response.status)
        for line in response.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: each.value for name, each in SimpleCookie(line).items()}
        return lambda: json.loads(_UNPACK[response.headers["Content-Encoding"]](data))

    def connect(self):
        return HTTPConnection("127.0.0.1", self.port, timeout=30, source_address=(self.address, 0))

    def enrol(self):
        self.ask("me/")
        self.id = self.ask("guest/", {})()["player"]["id"]
        return self

    def replay(self, requests):
        """Return the saves that the server has acknowledged."""
        acknowledged = []
        with closing(self.connect()) as self.connection:
            for path, body in requests:
                if path.endswith("/sync/"):
                    reply = self.ask(path, body | {"account": self.id, "cursor": self.cursor})()
                    assert [result["status"] for result in reply["results"]] == ["accepted"] * len(body["saves"])
                    self.cursor, acknowledged = reply["cursor"], [*acknowledged, *body["saves"]]
                elif path.endswith("/guest/"):
                    self.id = self.ask(path, body)()["player"]["id"]
                else:
                    self.ask(path, body)
        self.connection = None
        return acknowledged


def gather(devices):
    """Put them in groups of eight."""
    for place, device in enumerate(devices):
        named = {"nickname": f"No. {place % 8}"}
        if place % 8 == 0:
            invite = device.ask("groups/", {"name": "Desk", **named})()["invite"]
        else:
            device.ask("groups/join/", {"invite": invite, **named})
