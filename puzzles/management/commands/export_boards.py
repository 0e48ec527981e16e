import json
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from puzzles import exchange
from puzzles.engine.board import Game

_DAILIES = {"dailies": Game.PATCHES, "shikaku-dailies": Game.SHIKAKU}


class Command(BaseCommand):
    help = "Print stored boards as JSON Lines, in order. The dailies include those not yet released."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("what", choices=["catalog", "library", "masters", *_DAILIES])

    def handle(self, *args: Any, what: str, **options: Any) -> None:
        for line in exchange.export_dailies(_DAILIES[what]) if what in _DAILIES else exchange.export_collection(what):
            self.stdout.write(json.dumps(line))
