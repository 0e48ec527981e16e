from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from puzzles.engine.board import BoardError
from puzzles.formats.writer import WRITERS
from puzzles.management.standalone import StandaloneCommand


class Command(StandaloneCommand):
    help = "Print a board in another format."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="a file of boards, or - for standard input")
        parser.add_argument("--to", required=True, choices=list(WRITERS))

    def handle(self, *args: Any, file: str, to: str, **options: Any) -> None:
        for reading in self.read(file):
            try:
                self.stdout.write(WRITERS[to](reading.board))
            except BoardError as error:
                raise CommandError(error, returncode=2) from None
