from argparse import ArgumentParser
from typing import Any

from puzzles.management.standalone import StandaloneCommand, as_command_error
from puzzles.standalone import solve


class Command(StandaloneCommand):
    help = "Solve boards. Exits with 0 if each has one solution, 1 if some has not, and 2 on unreadable input."

    def add_arguments(self, parser: ArgumentParser) -> None:
        solve.add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        with as_command_error():
            solve.run(options, self.stdout.write, self.warn)
