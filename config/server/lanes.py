"""Each kind of work has threads of its own, so a flood of one kind queues behind itself alone."""

import asyncio
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from frontend.prefixes import bare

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
    def __init__(self, solver_slots: Mapping[str, int]) -> None:
        self.refusals = Lane("refusals", 1)
        self._reads = Lane("reads", 3)
        self._writes = Lane("writes", 3)  # These may wait for SQLite's one lock.
        self._forms = Lane("accounts", 2, aside=32)  # Hashing a password takes 100 MB.
        self._races = Lane("races", 1)  # With empty pools, opening one makes up to ten boards.
        self._by_path = {
            ("/healthz", "/static/"): Lane("files", 2),  # Neither needs the database.
            # Each has one thread more than may wait on a child process, for the quick questions.
            ("/api/v1/analyse/", "/api/v1/make-unique/"): Lane("analysis", solver_slots["analysis"] + 1),
            ("/api/v1/hint/", "/api/v1/check/", "/api/v1/solution/"): Lane("hints", solver_slots["solver"] + 1),
            ("/api/v1/review/",): Lane("reviews", 2),
            ("/api/v1/practice/",): Lane("practice", 1),
            ("/api/v1/my-boards/offers/",): Lane("offers", 1),
            # Devices ask for these in the background, so nobody is waiting.
            ("/api/v1/walks/", "/api/v1/spares/", "/api/v1/offline-boards/"): Lane("offline", 1),
            ("/b/",): Lane("links", 2),
            ("/previews/",): Lane("previews", 1),  # One thread, which also keeps the fonts to itself.
            ("/api/v1/unlimited/",): Lane("deals", 1),
            ("/booklet/", "/sitemap.xml", "/api/v1/schema/", "/accounts/data/"): Lane("documents", 1),
            ("/accounts/oidc/",): Lane("providers", 2, aside=8),
            ("/admin/",): Lane("admin", 2, aside=2, statement_seconds=30),
        }

    def of(self, method: str, path: str) -> Lane:
        path = bare(path)
        for beginnings, lane in self._by_path.items():
            if path.startswith(beginnings):
                return lane
        if method in ("GET", "HEAD"):
            return self._reads
        if path.startswith("/api/v1/races/") and path.endswith(("/races/", "/rematch/")):
            return self._races
        return self._forms if path.startswith("/accounts/") else self._writes
