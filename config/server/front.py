"""An ASGI application that gives a WSGI one a thread only while it has work to do."""

import asyncio
import io
import logging
import sys
import time
from functools import partial
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from frontend.limits import Limits, limits_at
from frontend.rates import UNCOUNTED
from frontend.senders import address_in

from . import replies
from .lanes import Lane, Lanes
from .protocol import Receive, Send
from .refusals import REFUSAL, Refusal
from .uploads import Disconnected, Refused, Uploads

_QUEUE_SECONDS = 15
"""By then the player has all but given up, and the work would only lengthen the queue."""
_UNREAD_SECONDS = 120
_FILES = Limits("files", UNCOUNTED)
"""Middleware answers these before any route is looked up."""
logger = logging.getLogger(__name__)


class Front:
    def __init__(self, application: WSGIApplication, lanes: Lanes) -> None:
        self._application = application
        self._lanes = lanes
        self._uploads = Uploads()

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        environ = _environ(scope)
        limits = _FILES if scope["path"].startswith(("/healthz", "/static/")) else limits_at(scope["path"])
        lane = self._lanes.refusals
        try:
            async with self._uploads.whole(environ, receive, limits.body) as body:
                lane = self._lanes.of(limits.lane, scope["method"], len(body))
                reply = await self._answer(lane, environ, body)
        except Disconnected:
            reply = replies.Reply(400, [])  # Nobody may be left to read it, but granian logs a request with none.
        except Refused as refused:
            reply = await self._answer(lane, environ | {REFUSAL: refused.refusal}, b"")
        await _deliver(reply, lane, receive, send)

    async def _answer(self, lane: Lane, environ: WSGIEnvironment, body: bytes) -> replies.Reply:
        too_late = time.monotonic() + _QUEUE_SECONDS

        def work() -> replies.Reply:
            if time.monotonic() > too_late:
                environ.setdefault(REFUSAL, Refusal.BUSY)
            with io.BytesIO(body) as stream:  # Closing it frees the body, without waiting for the garbage collector.
                environ.update({"wsgi.input": stream, "CONTENT_LENGTH": str(len(body))})
                return replies.call(self._application, environ)

        async with lane.turn_of(address_in(environ)):
            return await lane.run(work)


async def _deliver(reply: replies.Reply, lane: Lane, receive: Receive, send: Send) -> None:
    start = partial(send, {"type": "http.response.start", "status": reply.status, "headers": reply.headers})
    if not reply.stream:
        await start()
        await send({"type": "http.response.body", "body": reply.body})
        return
    gone = asyncio.ensure_future(_disconnection(receive))
    try:
        await start()
        while (chunk := await lane.run(reply.stream.read)) is not None and not gone.done():
            async with asyncio.timeout(_UNREAD_SECONDS):
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
        if chunk is None:
            await send({"type": "http.response.body", "body": b""})
    except Exception:  # The stream is left without its end, so the reader cannot take it for a whole one.
        logger.exception("A streamed response was cut short.")
    finally:
        gone.cancel()
        await lane.run(reply.stream.close)


async def _disconnection(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


def _environ(scope: dict[str, Any]) -> WSGIEnvironment:
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0],
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
    for name, value in scope["headers"]:
        if b"_" in name:  # X_Forwarded_For would pass for the proxy's X-Forwarded-For.
            continue
        key = name.decode("latin-1").upper().replace("-", "_")
        if key not in ("CONTENT_TYPE", "CONTENT_LENGTH"):
            key = f"HTTP_{key}"
        text = value.decode("latin-1")
        if key in environ and key != "CONTENT_LENGTH":
            text = f"{environ[key]}{'; ' if key == 'HTTP_COOKIE' else ','}{text}"
        environ[key] = text
    return environ
