"""Dealing practice positions. Above level 1 each is made afresh, from one of those in data/practice.txt."""

from collections import defaultdict
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from puzzles.engine.board import Board, Patch
from puzzles.engine.grid import Mask
from puzzles.engine.hints.sentences import Explanation
from puzzles.engine.position import Position
from puzzles.engine.solver import solve
from puzzles.engine.steps import Technique

from .levels import are_short, reasons_for
from .positions import PracticePosition, Topic, with_given
from .varying import walk

_FILE = Path(__file__).parent.parent / "data" / "practice.txt"
_FIRST_TRIES, _MORE_TRIES, _MOST_LOOKS = 100, 20, 4
"""Work is bounded by a count and not by time, so that a number names the same position on any machine."""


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


def origin_of(topic: Topic, number: int) -> PracticePosition:
    """Counting up goes through all of a topic's shipped positions, and then through them again turned another way."""
    lines = shipped_lines()[str(topic)]
    lap, place = divmod(number, len(lines))
    images = list(PracticePosition.read(lines[place]).images())
    return images[(lap + place) % len(images)]


def deal(topic: Topic, number: int) -> Dealt:
    """At level 1 there are so few positions that walks would meet, so many that all differ are shipped instead."""
    origin = origin_of(topic, number)
    if topic.level > 1:
        return walked_from(origin, topic, number)
    solution = solve(origin.board).covers[0]
    return _explained(with_given(origin.board, solution, origin.given), solution, topic.technique)


def walked_from(origin: PracticePosition, topic: Topic, number: int) -> Dealt:
    """Walk far from a position, and on until an argument is short. If none is, deal that position."""
    board, given = origin
    solution = solve(board).covers[0]
    start = with_given(board, solution, given)
    changing = walk(topic, start, solution, Random(f"{topic} {number}"))
    for found in islice(changing, _FIRST_TRIES, _FIRST_TRIES + _MOST_LOOKS * _MORE_TRIES, _MORE_TRIES):
        dealt = _explained(*found, topic.technique)
        if are_short(topic, dealt.reasons):
            return dealt
    return _explained(start, solution, topic.technique)


def _explained(start: Position, solution: list[Mask], technique: Technique) -> Dealt:
    patches = list(map(start.grid.patch, solution))
    given = [patch for clue, patch in enumerate(patches) if clue not in start.open]
    return Dealt(start.board, given, [patches[clue] for clue in start.open], reasons_for(start, technique))
