"""What dealing a practice position costs, beside making a Hard board of its size, and how often one comes again."""

from random import Random
from statistics import mean, median

from puzzles.engine.generator import Recipe, generate
from puzzles.engine.grading import Difficulty
from puzzles.practice.dealing import deal
from puzzles.practice.making import what_is_left
from puzzles.practice.positions import LEVELS, TOPICS
from tests.benchmarks.timing import milliseconds

DEALS = 50


def measure():
    yield f"{DEALS} deals in a row for each game and technique, in milliseconds of CPU"
    for level in LEVELS:
        times, boards, repeats = [], [], []
        for topic in (topic for topic in TOPICS if topic.level == level):
            dealt = []
            for number in range(DEALS):
                times.append(milliseconds(lambda *wish, dealt=dealt: dealt.append(deal(*wish)), topic, number))
            repeats.append(DEALS - len(set(map(what_is_left, dealt))))
            for seed, (board, *_) in enumerate(dealt[:5]):
                recipe = Recipe(topic.game, board.width, board.height, difficulty=Difficulty.HARD)
                boards.append(milliseconds(generate, recipe, Random(seed)))
        slow = sorted(times)[len(times) * 95 // 100]
        yield f"  Level {level}: median {median(times):.0f}, 95% {slow:.0f}, {mean(times) / mean(boards):.1f}× a board"
        yield f"    {sum(repeats)} of {len(times)} repeat, and at most {max(repeats)} for one game and technique"
