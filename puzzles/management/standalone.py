"""What the commands that need no database share."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import BaseCommand, CommandError

from puzzles.formats.reading import Reading
from puzzles.standalone import Failure, read_files


class StandaloneCommand(BaseCommand):
    requires_system_checks: list[str] = []

    def read(self, name: str, *others: str) -> Iterator[Reading]:
        with as_command_error():
            yield from read_files((name, *others), self.warn)

    def warn(self, line: str) -> None:
        self.stderr.write(line, style_func=str)


@contextmanager
def as_command_error() -> Iterator[None]:
    try:
        yield
    except Failure as failure:
        raise CommandError(failure, returncode=failure.status) from None
