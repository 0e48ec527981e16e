"""Firefox, driven over WebDriver BiDi. Playwright drives only its own patched build."""

import json
import tempfile
from contextlib import ExitStack
from pathlib import Path

import websocket

from tests import tools
from tests.servers import Process, free_port, wait_for

# Nothing listens at this proxy, so Firefox's own calls home go nowhere. Loopback is never proxied.
_PREFERENCES = {
    "network.proxy.type": 1,
    **{f"network.proxy.{scheme}": "127.0.0.1" for scheme in ("http", "ssl")},
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.dns.disablePrefetch": True,
    "network.trr.mode": 5,
}


class Firefox(ExitStack):
    def __enter__(self):
        with ExitStack() as stack:
            profile, port, closed = stack.enter_context(tempfile.TemporaryDirectory()), free_port(), free_port()
            preferences = _PREFERENCES | {f"network.proxy.{scheme}_port": closed for scheme in ("http", "ssl")}
            lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items()]
            Path(profile, "user.js").write_text("\n".join(lines))
            command = [tools.need("firefox"), "--headless", "--profile", profile, "--remote-debugging-port", port]
            browser = stack.enter_context(Process(*command, env={"HOME": profile}))
            wait_for(lambda: "WebDriver BiDi listening" in browser.output(), "Firefox")
            options = {"suppress_origin": True, "timeout": 60, "http_no_proxy": ["127.0.0.1"]}
            self.socket = websocket.create_connection(f"ws://127.0.0.1:{port}/session", **options)
            stack.callback(self.socket.close)
            self.send("session.new", capabilities={})
            self.tab = self.send("browsingContext.create", type="tab")["context"]
            self.push(stack.pop_all())
        return self

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self.socket.recv())
        assert reply["type"] == "success", reply
        return reply["result"]

    def evaluate(self, expression):
        script = {"expression": f"JSON.stringify({expression})", "awaitPromise": False}
        return json.loads(self.send("script.evaluate", target={"context": self.tab}, **script)["result"]["value"])

    def count(self, selector):
        return self.evaluate(f"document.querySelectorAll({selector!r}).length")

    def open(self, url):
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")
        wait_for(lambda: self.count("[role=grid]"), "the board")

    def reload(self):
        self.send("browsingContext.reload", context=self.tab, wait="complete")

    def drag(self, start, end):
        actions = [self._move(start), {"type": "pointerDown", "button": 0}, self._move(end)]
        mouse = {"type": "pointer", "id": "mouse", "actions": [*actions, {"type": "pointerUp", "button": 0}]}
        self.send("input.performActions", context=self.tab, actions=[mouse])

    def _move(self, cell):
        box = self.evaluate(
            'document.querySelector(\'[data-row="{}"][data-col="{}"]\').getBoundingClientRect()'.format(*cell)
        )
        return {"type": "pointerMove", "x": int(box["x"] + box["width"] / 2), "y": int(box["y"] + box["height"] / 2)}
