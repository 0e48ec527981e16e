from argparse import ArgumentParser
from itertools import islice
from random import Random
from typing import Any

from puzzles.management.standalone import StandaloneCommand
from puzzles.practice.making import positions_for
from puzzles.practice.positions import TOPICS
from puzzles.terminal import progress


class Command(StandaloneCommand):
    help = "Find practice positions and print puzzles/data/practice.txt."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--count", type=int, default=50, help="For each game, technique and level.")
        parser.add_argument("--seed", default="tatami")

    def handle(self, *args: Any, count: int, seed: str, **options: Any) -> None:
        for topic in progress(TOPICS, "Searching"):
            for position in islice(positions_for(topic, Random(f"{seed} {topic}")), max(count, 0)):
                self.stdout.write(f"{topic} {position}")
