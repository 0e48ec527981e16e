from argparse import ArgumentParser
from typing import Any

from puzzles.management.standalone import StandaloneCommand, as_command_error
from puzzles.standalone import generate


class Command(StandaloneCommand):
    help = "Print proven boards as JSON Lines, no two alike."

    def add_arguments(self, parser: ArgumentParser) -> None:
        generate.add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        with as_command_error():
            generate.run(options, self.stdout.write, self.warn)
