"""What the commands that need no database share."""

import sys
from argparse import ArgumentTypeError
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

from django.core.management import BaseCommand, CommandError

from puzzles.engine.board import BoardError
from puzzles.formats.reader import read_stream
from puzzles.formats.reading import Reading

UNREADABLE = 2


class StandaloneCommand(BaseCommand):
    requires_system_checks: list[str] = []

    def read(self, name: str, *others: str) -> Iterator[Reading]:
        """Yield the boards of files, or of standard input for `-`. After the last, raise what could not be read."""
        faults = []
        for file in (name, *others):
            label = "standard input" if file == "-" else file
            try:
                with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
                    for reading in read_stream(stream):
                        if isinstance(reading, BoardError):
                            faults.append(f"{label}: {reading}")
                            continue
                        for note in reading.notes:
                            self.stderr.write(f"{label}: {note}", style_func=str)
                        yield reading
            except OSError as error:
                faults.append(f"{label}: {error.strerror}.")
        if faults:
            raise CommandError("\n".join(faults), returncode=UNREADABLE)


def positive(text: str) -> float:
    if not float(text) > 0:
        raise ArgumentTypeError("must be more than 0")
    return float(text)
