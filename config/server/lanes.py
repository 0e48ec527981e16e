"""Each kind of work has threads of its own, so a flood of one kind queues behind itself alone."""

import asyncio
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar
from weakref import WeakValueDictionary

from .uploads import SMALL_BYTES

T = TypeVar("T")

STATEMENT_SECONDS = 5
"""How long PostgreSQL may take over one statement, unless the lane allows more."""
_here = threading.local()


class Crowded(Exception):
    """As many requests as may are waiting on something slow."""


class Lane:
    def __init__(self, name: str, places: int, *, aside: int = 0, statement_seconds: float = STATEMENT_SECONDS) -> None:
        """`places` requests run at once, and `aside` more may wait on another server meanwhile."""
        self.statement_seconds = statement_seconds
        self._places, self._aside = threading.Semaphore(places), threading.Semaphore(aside)
        self._threads = ThreadPoolExecutor(places + aside, name, initializer=setattr, initargs=(_here, "lane", self))
        self._share = places + aside
        self._senders: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    def turn_of(self, sender: str) -> asyncio.Semaphore:
        """One address has no more requests in the lane than it has threads, so another's never queues behind more."""
        return self._senders.setdefault(sender, asyncio.Semaphore(self._share))

    async def run(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._in_a_place, work)

    @contextmanager
    def stepping_aside(self) -> Iterator[None]:
        """Give this request's place to the next, for a wait that takes no CPU."""
        if not self._aside.acquire(blocking=False):
            raise Crowded
        self._places.release()
        try:
            yield
        finally:
            self._places.acquire()
            self._aside.release()

    def _in_a_place(self, work: Callable[[], T]) -> T:
        with self._places:
            return work()


def current() -> Lane | None:
    return getattr(_here, "lane", None)


class Lanes:
    """The lanes that a route can name."""

    def __init__(self, solver_slots: Mapping[str, int]) -> None:
        self.refusals = Lane("refusals", 1)
        self._reads = Lane("reads", 3)
        self._large_writes = Lane("large-writes", 1)  # Parsing a body takes many times its size in memory.
        # Reads of these routes take the lane above.
        self._for_writes = {
            "usual": Lane("writes", 3),  # These may wait for SQLite's one lock.
            "forms": Lane("accounts", 2, aside=32),  # Hashing a password takes 100 MB.
            "races": Lane("races", 1),  # With empty pools, opening one makes up to ten boards.
        }
        self._for_all = {
            "files": Lane("files", 2),  # It needs no database.
            # Each has one thread more than may wait on a child process, for the quick questions.
            "analysis": Lane("analysis", solver_slots["analysis"] + 1),
            "hints": Lane("hints", solver_slots["solver"] + 1),
            "reviews": Lane("reviews", 2),
            "practice": Lane("practice", 1),
            "homework": Lane("homework", 2),  # A pupil's first look may make their boards.
            "offers": Lane("offers", 1),
            "offline": Lane("offline", 1),  # Devices ask for these in the background, so nobody is waiting.
            "lists": Lane("lists", 1),
            "links": Lane("links", 2),
            "previews": Lane("previews", 1),  # One thread, which also keeps the fonts to itself.
            "deals": Lane("deals", 1),
            "documents": Lane("documents", 1),
            "providers": Lane("providers", 2, aside=8),
            "admin": Lane("admin", 2, aside=2, statement_seconds=30),
        }

    def of(self, name: str, method: str, body_bytes: int = 0) -> Lane:
        if name in self._for_all:
            return self._for_all[name]
        writes = self._for_writes[name]
        if method in ("GET", "HEAD"):
            return self._reads
        return self._large_writes if body_bytes > SMALL_BYTES else writes
