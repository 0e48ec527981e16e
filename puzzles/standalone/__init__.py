"""`tatami solve` and `generate` without Django, which takes longer to load than a hundred boards take to solve.

Each module has `add_arguments(parser)` and `run(options, write, warn)`. The management commands wrap them.
"""

import sys
from argparse import ArgumentTypeError
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from pathlib import Path

from puzzles.engine.board import BoardError
from puzzles.formats.reader import read_stream
from puzzles.formats.reading import Reading

UNREADABLE = 2

Write = Callable[[str], object]
"""Prints one line."""


class Failure(Exception):
    def __init__(self, reason: str, status: int = 1) -> None:
        super().__init__(reason)
        self.status = status


def read_files(files: Iterable[str], warn: Write) -> Iterator[Reading]:
    """Yield the boards of files, or of standard input for `-`. After the last, raise what could not be read."""
    faults = []
    for file in files:
        label = "standard input" if file == "-" else file
        try:
            with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
                for reading in read_stream(stream):
                    if isinstance(reading, BoardError):
                        faults.append(f"{label}: {reading}")
                        continue
                    for note in reading.notes:
                        warn(f"{label}: {note}")
                    yield reading
        except OSError as error:
            faults.append(f"{label}: {error.strerror}.")
    if faults:
        raise Failure("\n".join(faults), UNREADABLE)


def positive(text: str) -> float:
    if not float(text) > 0:
        raise ArgumentTypeError("must be more than 0")
    return float(text)
