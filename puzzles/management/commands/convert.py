from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError
from django.template.defaultfilters import pluralize

from puzzles.engine.board import BoardError
from puzzles.engine.code import encode
from puzzles.formats.writer import WRITERS, write
from puzzles.management.standalone import StandaloneCommand


class Command(StandaloneCommand):
    help = "Print boards in another format. Exits with 2 if any cannot be read or written."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="a file of boards, or - for standard input")
        parser.add_argument("--to", required=True, choices=list(WRITERS))

    def handle(self, *args: Any, file: str, to: str, **options: Any) -> None:
        left_out, gap = 0, ""
        for reading in self.read(file):
            try:
                self.stdout.write(gap + write(reading.board, to, reading.credit))
                gap = "\n" if to == "text" else ""  # Or two grids would read back as one.
            except BoardError as error:
                self.stderr.write(f"{encode(reading.board)[:40]}: {error}")
                left_out += 1
        if left_out:
            raise CommandError(f"{left_out:,} board{pluralize(left_out)} could not be written as {to}.", returncode=2)
