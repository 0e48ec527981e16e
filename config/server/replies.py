"""Calling Django's WSGI application, on a lane's thread."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from django.db import DEFAULT_DB_ALIAS, connections
from django.http import StreamingHttpResponse

from frontend.database import let_go

_WHOLE_BYTES = 1024 * 1024
"""A static file up to this size is read at once."""


class Stream:
    """A body that is made as it is read, each chunk on whichever thread is free.

    Django's connections belong to threads, so the stream takes its own along. Otherwise a cursor that it left open
    would be in the way of the next request on that thread.
    """

    def __init__(self, response: StreamingHttpResponse) -> None:
        self._response, self._chunks = response, iter(response)
        self._connection = connections[DEFAULT_DB_ALIAS]
        self._connection.inc_thread_sharing()
        self._rest()
        del connections[DEFAULT_DB_ALIAS]

    def read(self) -> bytes | None:
        with self._connected():
            chunk = next(filter(None, self._chunks), None)
            self._rest()
        return chunk

    def close(self) -> None:
        with self._connected():
            self._response.close()
            self._connection.close()

    def _rest(self) -> None:
        if not getattr(self._connection, "has_open_cursor", False):
            let_go()

    @contextmanager
    def _connected(self) -> Iterator[None]:
        threads_own = connections[DEFAULT_DB_ALIAS]
        connections[DEFAULT_DB_ALIAS] = self._connection
        try:
            yield
        finally:
            connections[DEFAULT_DB_ALIAS] = threads_own


@dataclass
class Reply:
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes = b""
    stream: Stream | None = None


def call(application: WSGIApplication, environ: WSGIEnvironment) -> Reply:
    reply = Reply(500, [])

    def start_response(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
        reply.status = int(status[:3])
        reply.headers = [(name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]

    response: Any = application(environ, start_response)
    if response.streaming and not 0 <= int(response.get("Content-Length", -1)) <= _WHOLE_BYTES:
        reply.stream = Stream(response)
        return reply
    try:
        reply.body = b"".join(response)
    finally:
        response.close()
    return reply
