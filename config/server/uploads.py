"""Reading each request's body whole, on the event loop, under limits of size, time and memory."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from wsgiref.types import WSGIEnvironment

from frontend.limits import KB, MB

from .protocol import Receive
from .refusals import Refusal

SILENT_SECONDS = 20
LEAST_BYTES_A_SECOND = 1000
MOST_HELD_BYTES = 64 * MB
"""For all the bodies in one process, from their first byte until they have been answered."""
SMALL_BYTES = 64 * KB
_DISCARDING_SECONDS = 3


class Disconnected(Exception):
    """The body was cut off."""


class Refused(Exception):
    def __init__(self, refusal: Refusal) -> None:
        self.refusal = refusal


class _Upload:
    def __init__(self) -> None:
        self.chunks: list[bytes] = []
        self.size = 0
        self.is_dropped = False
        self.deadline = asyncio.timeout(SILENT_SECONDS)


class Uploads:
    def __init__(self) -> None:
        self._held = 0
        self._arriving: dict[_Upload, None] = {}  # The one that has been silent longest comes first.

    @asynccontextmanager
    async def whole(self, environ: WSGIEnvironment, receive: Receive, most: int) -> AsyncIterator[bytes]:
        """Yield the body, which counts as held until the block ends."""
        length = int(environ["CONTENT_LENGTH"]) if "CONTENT_LENGTH" in environ else None
        is_bare = environ["REQUEST_METHOD"] in ("GET", "HEAD") and "HTTP_TRANSFER_ENCODING" not in environ
        if length == 0 or (length is None and is_bare):
            yield b""
            return
        if length and length > most:
            if "HTTP_EXPECT" not in environ:  # Otherwise the sender is waiting to be told.
                await _discard(receive)
            raise Refused(Refusal.TOO_LARGE)
        upload = _Upload()
        try:
            if not await self._read(upload, receive, length, most):
                self._release(upload)
                await _discard(receive)
                raise Refused(Refusal.BUSY if upload.is_dropped else Refusal.TOO_LARGE)
            body = b"".join(upload.chunks)
            upload.chunks.clear()
            yield body
        finally:
            self._release(upload)

    async def _read(self, upload: _Upload, receive: Receive, length: int | None, most: int) -> bool:
        """Say whether there was room for all of it."""
        clock = asyncio.get_running_loop().time
        began = clock()
        try:
            async with upload.deadline:
                while True:
                    message = await receive()
                    if message["type"] == "http.disconnect":
                        raise Disconnected
                    if upload.size + len(message["body"]) > most or not self._keep(upload, message["body"]):
                        return False
                    if upload.size == length or not message.get("more_body"):
                        return True
                    earned = began + upload.size / LEAST_BYTES_A_SECOND
                    upload.deadline.reschedule(min(clock(), earned) + SILENT_SECONDS)
        except TimeoutError:
            raise Refused(Refusal.BUSY if upload.is_dropped else Refusal.TOO_SLOW) from None
        finally:
            self._arriving.pop(upload, None)

    def _keep(self, upload: _Upload, chunk: bytes) -> bool:
        """Make room at the cost of stalled uploads. Large bodies leave a quarter of it to the moves of players."""
        self._arriving.pop(upload, None)
        room = MOST_HELD_BYTES if upload.size + len(chunk) <= SMALL_BYTES else MOST_HELD_BYTES * 3 // 4
        while not upload.is_dropped and self._held + len(chunk) > room:
            self._drop(next(iter(self._arriving), upload))
        if upload.is_dropped:
            return False
        upload.chunks.append(chunk)
        upload.size += len(chunk)
        self._held += len(chunk)
        self._arriving[upload] = None
        return True

    def _drop(self, upload: _Upload) -> None:
        upload.is_dropped = True
        self._release(upload)
        if not upload.deadline.expired():
            upload.deadline.reschedule(0)

    def _release(self, upload: _Upload) -> None:
        self._arriving.pop(upload, None)
        self._held -= upload.size
        upload.size = 0
        upload.chunks.clear()


async def _discard(receive: Receive) -> None:
    """Let the sender finish, if that is quick. Most read no answer until then, and would see only a reset."""
    with suppress(TimeoutError):
        async with asyncio.timeout(_DISCARDING_SECONDS):
            while (await asyncio.wait_for(receive(), 0.5)).get("more_body"):
                pass
