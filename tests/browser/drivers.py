"""Firefox and WebKit as Debian ships them, driven over WebDriver. Playwright drives only its own patched builds."""

import json
import signal
import tempfile
from contextlib import contextmanager
from pathlib import Path

import requests
import websocket

from tests import tools
from tests.servers import Process, free_port, is_listening, wait_for


class Browser:
    def count(self, selector):
        return self.evaluate(f"document.querySelectorAll({selector!r}).length")

    def expect(self, selector, count=1):
        wait_for(lambda: self.count(selector) == count, f"{count} of {selector}", 30)

    def drag(self, start, end):
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self.perform([{"type": "pointer", "id": "mouse", "actions": [self._move(*start), down, self._move(*end), up]}])

    def _move(self, row, col):
        cell = f'[data-row="{row}"][data-col="{col}"]'
        return self._move_to(cell)

    def click(self, selector):
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self.perform([{"type": "pointer", "id": "mouse", "actions": [self._move_to(selector), down, up]}])

    def _move_to(self, selector):
        box = self.evaluate(f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()")
        return {"type": "pointerMove", "x": int(box["x"] + box["width"] / 2), "y": int(box["y"] + box["height"] / 2)}


class Firefox(Browser):
    def __init__(self, socket):
        self.socket = socket
        self.send("session.new", capabilities={})
        self.tab = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self.socket.recv())
        assert reply["type"] == "success", reply
        return reply["result"]

    def evaluate(self, expression):
        script = {"expression": f"JSON.stringify({expression})", "awaitPromise": False}
        return json.loads(self.send("script.evaluate", target={"context": self.tab}, **script)["result"]["value"])

    def open(self, url):
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def reload(self):
        self.send("browsingContext.reload", context=self.tab, wait="complete")

    def enter_frame(self):
        self.top, self.tab = (
            self.tab,
            self.send("browsingContext.getTree", root=self.tab)["contexts"][0]["children"][0]["context"],
        )

    def leave_frame(self):
        self.tab = self.top

    def back(self):
        self.send("browsingContext.traverseHistory", context=self.tab, delta=-1)

    def perform(self, actions):
        self.send("input.performActions", context=self.tab, actions=actions)


class WebKit(Browser):
    def __init__(self, port):
        self.session = f"http://127.0.0.1:{port}/session"
        self.session += "/" + self.send("", capabilities={})["sessionId"]

    def send(self, path, **body):
        response = requests.post(self.session + path, json=body, timeout=60)
        assert response.ok, response.text
        return response.json()["value"]

    def evaluate(self, expression):
        return self.send("/execute/sync", script=f"return {expression}", args=[])

    def open(self, url):
        self.send("/url", url=url)

    def reload(self):
        self.send("/refresh")

    def enter_frame(self):
        self.send("/frame", id=0)

    def leave_frame(self):
        self.send("/frame", id=None)

    def back(self):
        self.send("/back")

    def perform(self, actions):
        self.send("/actions", actions=actions)


@contextmanager
def firefox():
    port, closed = free_port(), free_port()
    # Nothing listens at this proxy, so Firefox's own calls home go nowhere. Loopback is never proxied.
    proxy = {"type": 1, "http": "127.0.0.1", "ssl": "127.0.0.1", "http_port": closed, "ssl_port": closed}
    proxy |= {"failover_direct": False, "allow_bypass": False}
    with tempfile.TemporaryDirectory() as home:
        lines = [f'user_pref("network.proxy.{name}", {json.dumps(value)});' for name, value in proxy.items()]
        Path(home, "user.js").write_text("\n".join(lines))
        command = [tools.need("firefox"), "--headless", "--profile", home, "--remote-debugging-port", port]
        with Process(*command, env={"HOME": home}) as process:
            wait_for(lambda: "WebDriver BiDi listening" in process.output(), "Firefox")
            options = {"suppress_origin": True, "timeout": 60, "http_no_proxy": ["127.0.0.1"]}
            socket = websocket.create_connection(f"ws://127.0.0.1:{port}/session", **options)
            yield Firefox(socket)
            socket.close()


@contextmanager
def webkit():
    port = free_port()
    with tempfile.TemporaryDirectory() as home:
        display = [tools.need("xvfb-run"), "--auto-servernum", "--auth-file", f"{home}/auth"]
        alone = {"HOME": home, "TMPDIR": home, "DBUS_SESSION_BUS_ADDRESS": "disabled:", "NO_AT_BRIDGE": "1"}
        with Process(*display, tools.need("WebKitWebDriver"), f"--port={port}", env=alone) as process:
            wait_for(lambda: is_listening(port), "WebKit's driver")
            yield WebKit(port)
            process.signal(signal.SIGTERM)  # So that the display removes its lock.
            wait_for(lambda: not process.members(), "WebKit to end")
