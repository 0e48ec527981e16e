"""Dealing practice positions. They ship in data/practice.txt, since the rarer ones take seconds to find."""

from collections import defaultdict
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from puzzles.engine.board import Board, Patch
from puzzles.engine.budget import Budget
from puzzles.engine.hints import why_ready
from puzzles.engine.hints.sentences import Explanation
from puzzles.engine.solver import solve_in_full

from .positions import PracticePosition, Topic, with_given

_FILE = Path(__file__).parent.parent / "data" / "practice.txt"
_IMAGES = 8


class Dealt(NamedTuple):
    board: Board
    given: list[Patch]
    answers: list[Patch]
    """The rest of the solution."""
    reasons: list[list[Explanation]]
    """An argument for each of a few answers, the shortest first."""


@cache
def shipped_lines() -> dict[str, list[str]]:
    """Return each topic's positions, unread, by the topic's name."""
    found = defaultdict(list)
    for line in _FILE.read_text().splitlines():
        topic, code, signs = line.rsplit(maxsplit=2)
        found[topic].append(f"{code} {signs}")
    return dict(found)


def position_at(topic: Topic, number: int) -> PracticePosition:
    """Counting up goes through all of a topic's boards, and then through them again turned another way."""
    lines = shipped_lines()[str(topic)]
    lap, place = divmod(number, len(lines))
    return next(islice(PracticePosition.read(lines[place]).images(), (lap + place) % _IMAGES, None))


def deal(topic: Topic, number: int, budget: Budget) -> Dealt:
    board, given, ready = position_at(topic, number)
    result = solve_in_full(board, budget)
    start, patches = with_given(board, result.covers[0], given, budget), result.solutions[0]
    reasons = sorted((why_ready(start, clue, budget) for clue in sorted(ready)), key=len)
    return Dealt(board, [patches[clue] for clue in sorted(given)], [patches[clue] for clue in start.open], reasons)
