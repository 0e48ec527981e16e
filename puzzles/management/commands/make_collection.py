from argparse import ArgumentParser
from typing import Any

from puzzles import masters
from puzzles.management.standalone import StandaloneCommand
from puzzles.selection import PLANS, select
from puzzles.terminal import progress


class Command(StandaloneCommand):
    help = "Generate many boards and print the best as a file for puzzles/data/."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("collection", choices=[*PLANS, "masters"])
        parser.add_argument("--seed", default="tatami")

    def handle(self, *args: Any, collection: str, seed: str, **options: Any) -> None:
        made = select(PLANS[collection], seed, progress) if collection in PLANS else masters.make(seed, progress)
        for number, proven in enumerate(made, 1):
            self.stdout.write(f"{number} {proven.code}")
