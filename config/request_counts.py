"""Counts of requests, which the processes of one server add up through a file each.

prometheus_client would map its files into memory, and on a full disk that kills the process with SIGBUS. These are
written with plain calls, and a write that fails is made good by the next for the same route.
"""

import os
import secrets
import struct
import threading
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from prometheus_client import Histogram

FOLDER = "PROMETHEUS_MULTIPROC_DIR"
"""The variable that names the server's folder. Without it, each process reports only its own counts."""
BOUNDS = tuple(Histogram.DEFAULT_BUCKETS)
_RECORD = struct.Struct(f"<256sHd{len(BOUNDS)}Q")


@dataclass
class Tally:
    route: str
    status: int
    seconds: float = 0
    buckets: list[int] = field(default_factory=lambda: [0] * len(BOUNDS))


class RequestCounts:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._tallies: dict[tuple[str, int], tuple[int, Tally]] = {}
        self._file: Path | None = None
        self._descriptor: int | None = None

    def add(self, route: str, status: int, seconds: float) -> None:
        with self._lock:
            if (route, status) not in self._tallies:
                self._tallies[route, status] = len(self._tallies) * _RECORD.size, Tally(route, status)
            offset, tally = self._tallies[route, status]
            tally.seconds += seconds
            tally.buckets[bisect_left(BOUNDS, seconds)] += 1
            with suppress(OSError):
                self._write(_RECORD.pack(route.encode(), status, tally.seconds, *tally.buckets), offset)

    def of_the_server(self) -> list[Tally]:
        """Return every process's tallies, so a route and status may come more than once."""
        with self._lock:
            tallies = [Tally(t.route, t.status, t.seconds, [*t.buckets]) for _, t in self._tallies.values()]
            others = set(Path(os.environ[FOLDER]).glob("*.counts")) - {self._file} if os.environ.get(FOLDER) else ()
        return tallies + [tally for file in others for tally in _read(file)]

    def _write(self, record: bytes, offset: int) -> None:
        if self._descriptor is None:
            if not os.environ.get(FOLDER):
                return
            self._file = Path(os.environ[FOLDER], f"{secrets.token_hex(8)}.counts")
            self._descriptor = os.open(self._file, os.O_WRONLY | os.O_CREAT, 0o666)
        os.pwrite(self._descriptor, record, offset)


def _read(file: Path) -> Iterator[Tally]:
    data = file.read_bytes()
    for route, status, seconds, *buckets in _RECORD.iter_unpack(data[: len(data) - len(data) % _RECORD.size]):
        if status:  # A write that failed leaves zeros.
            yield Tally(route.rstrip(b"\0").decode(errors="replace"), status, seconds, buckets)
