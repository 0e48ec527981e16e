from argparse import ArgumentParser
from itertools import islice
from random import Random
from typing import Any

from django.core.management import BaseCommand

from puzzles import shipped
from puzzles.collections import GAME_OF
from puzzles.engine.code import decode
from puzzles.engine.solver import solve
from puzzles.practice.levels import LONGEST_SIDE
from puzzles.practice.making import all_unlike, positions_for
from puzzles.practice.positions import TOPICS
from puzzles.terminal import progress


class Command(BaseCommand):
    help = "Find the positions that practice starts from, and print puzzles/data/practice.txt."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--count", type=int, default=24, help="For each game, technique and level. Level 1 gets five times as many."
        )
        parser.add_argument("--seed", default="tatami")

    def handle(self, *args: Any, count: int, seed: str, **options: Any) -> None:
        boards = [decode(code) for name in GAME_OF for _, code in shipped.read_collection(name)]
        sources = [solve(board) for board in boards if board.width <= LONGEST_SIDE]
        for topic in progress(TOPICS, "Searching"):
            found = list(islice(positions_for(topic, sources, Random(f"{seed} {topic}")), max(count, 0)))
            for position in islice(all_unlike(topic, found), 5 * len(found)) if topic.level == 1 else found:
                self.stdout.write(f"{topic} {position}")
