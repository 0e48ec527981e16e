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

    def read(self, name: str) -> Iterator[Reading]:
        """Yield the boards of a file, or of standard input for `-`."""
        label = "standard input" if name == "-" else name
        try:
            with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as stream:
                for reading in read_stream(stream):
                    if isinstance(reading, BoardError):
                        raise reading
                    for note in reading.notes:
                        self.stderr.write(f"{label}: {note}", style_func=str)
                    yield reading
        except OSError as error:
            raise CommandError(f"{label}: {error.strerror}.", returncode=UNREADABLE) from None
        except BoardError as error:
            raise CommandError(f"{label}: {error}", returncode=UNREADABLE) from None


def positive(text: str) -> float:
    if not float(text) > 0:
        raise ArgumentTypeError("must be more than 0")
    return float(text)
