import sys
from argparse import ArgumentParser
from collections import Counter
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from puzzles import catalog, exchange
from puzzles.models import Board, CatalogEntry, Daily, Frozen
from puzzles.terminal import progress


class Command(BaseCommand):
    help = "Load an export. No board is deleted. Exits with 1 if any is refused, or does not get its day or a number."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="a file of boards, or - for standard input")
        parser.add_argument(
            "--mirror",
            action="store_true",
            help="also take a collection's order and retire what the file lacks, or replace the dailies still to come",
        )

    def handle(self, *args: Any, file: str, mirror: bool, **options: Any) -> None:
        boards: dict[int, Board] = {}
        totals = Counter[str]()
        try:
            with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
                for outcome in progress(exchange.import_boards(stream, publish=True, mirror=mirror), "Importing"):
                    totals[outcome.result] += 1
                    if outcome.board:
                        boards.setdefault(outcome.board.pk, outcome.board)
                    self.stdout.write(f"{outcome.place}: {outcome.result}. {outcome.detail}")
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}.", returncode=2) from None
        self._say(", ".join(f"{count:,} {result}" for result, count in totals.items()))
        numbered = boards.keys() & CatalogEntry.objects.values_list("board", flat=True)
        if totals["refused"] or totals["not placed"]:
            if mirror and numbered:
                self._say("Nothing was reordered or retired, since not every board in the file has its place.")
            sys.exit(1)
        if mirror and boards.keys() - numbered - set(Daily.objects.values_list("board", flat=True)):
            raise CommandError("Nothing was reordered or retired, since some of these are not numbered boards here.")
        if mirror and numbered:
            self._mirror([board for pk, board in boards.items() if pk in numbered])

    def _mirror(self, boards: list[Board]) -> None:
        try:
            retired, restored = catalog.mirror(boards)
        except Frozen as refusal:
            raise CommandError(f"Nothing was reordered or retired. {refusal}") from None
        self._say(f"Took the file's order: {retired:,} retired, {restored:,} restored.")

    def _say(self, text: str) -> None:
        self.stderr.write(text, style_func=str)
