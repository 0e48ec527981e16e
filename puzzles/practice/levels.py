"""What a position must be to suit a technique and a level."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from puzzles.engine import techniques
from puzzles.engine.budget import NO_TIME_LIMIT
from puzzles.engine.hints import why_ready
from puzzles.engine.hints.argument import technique_for
from puzzles.engine.hints.sentences import Explanation
from puzzles.engine.position import Position
from puzzles.engine.solver import Result
from puzzles.engine.steps import Technique

from .positions import Topic, with_given

_MOST_EXPLAINED = 3


class Level(NamedTuple):
    sides: tuple[int, ...]
    open_clues: range
    most_steps: int
    """In the shortest argument."""
    most_fitting: int
    """How many clues may have only one fit, where that is the technique."""


RULES = {
    1: Level((6, 7), range(3, 5), 3, 3),
    2: Level((7, 8), range(5, 7), 3, 2),
    3: Level((7, 8), range(7, 9), 4, 2),
    4: Level((8, 10), range(9, 11), 4, 1),
    5: Level((10,), range(11, 20), 5, 1),
}
LONGEST_SIDE = max(max(level.sides) for level in RULES.values())


def stall(topic: Topic, result: Result, given: Iterable[int]) -> Position | None:
    """Give some patches, and all that easier techniques then place. Return that position if the technique goes on."""
    board, solution, level = result.board, result.covers[0], RULES[topic.level]
    stalled = with_given(board, solution, given)
    techniques.deduce(stalled, NO_TIME_LIMIT, techniques.FINDERS[: topic.technique.rank])
    if len(stalled.open) not in level.open_clues or len(stalled.open) == len(board.clues):
        return None
    # The player sees the patches, but not the candidates that were ruled out on the way to them.
    start = with_given(board, solution, set(range(len(board.clues))).difference(stalled.open))
    if topic.technique is Technique.ONLY_FIT:
        return start if 0 < len(techniques.only_fit(start, NO_TIME_LIMIT)) <= level.most_fitting else None
    return start if _placed_in_turn(stalled, topic.technique) else None


def reasons_for(start: Position, technique: Technique) -> list[list[Explanation]]:
    """Return arguments for the first few patches that the technique settles, the shortest first."""
    in_turn = _placed_in_turn(start, technique)
    ready = (clue for clue in in_turn if technique_for(start, clue, NO_TIME_LIMIT) is technique)
    return sorted((why_ready(start, clue, NO_TIME_LIMIT) for clue in islice(ready, _MOST_EXPLAINED)), key=len)


def are_short(topic: Topic, reasons: list[list[Explanation]]) -> bool:
    return bool(reasons) and len(reasons[0]) <= RULES[topic.level].most_steps


def _placed_in_turn(start: Position, hardest: Technique) -> list[int]:
    waves = techniques.deduce(start.copy(), NO_TIME_LIMIT, techniques.up_to(hardest))
    return [step.clue for wave in waves for step in wave if step.technique is Technique.ONLY_FIT]
