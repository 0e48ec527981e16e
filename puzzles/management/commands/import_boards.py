import sys
from argparse import ArgumentParser
from collections import Counter
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from puzzles import catalog, exchange
from puzzles.models import CatalogEntry
from puzzles.terminal import progress


class Command(BaseCommand):
    help = "Load an export. Nothing stored is overwritten or deleted. Exits with 1 if any board is refused."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="a file of boards, or - for standard input")
        parser.add_argument(
            "--mirror", action="store_true", help="also take the file's order, and retire what it lacks"
        )

    def handle(self, *args: Any, file: str, mirror: bool, **options: Any) -> None:
        boards = []
        totals = Counter[str]()
        try:
            with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
                for outcome in progress(exchange.import_boards(stream, publish=True), "Importing"):
                    totals[outcome.result] += 1
                    boards += [outcome.board] if outcome.board else []
                    self.stdout.write(f"{outcome.place}: {outcome.result}. {outcome.detail}")
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}.", returncode=2) from None
        self.stderr.write(", ".join(f"{count} {result}" for result, count in totals.items()), style_func=str)
        if totals["refused"]:
            sys.exit(1)
        if mirror:
            if CatalogEntry.objects.filter(board__in=boards).count() != len(boards):
                raise CommandError(
                    "Nothing was reordered or retired, since some of these are not numbered boards here."
                )
            retired, restored = catalog.mirror(boards)
            self.stderr.write(f"Took the file's order: {retired} retired, {restored} restored.", style_func=str)
