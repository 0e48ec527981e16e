"""A whole board's reasoning, as the hints would give it from the first patch to the last."""

from puzzles.engine.budget import NO_TIME_LIMIT, Budget
from puzzles.engine.position import Position
from puzzles.engine.solver import Result

from . import next_patch
from .sentences import Explanation


def walkthrough(result: Result, budget: Budget = NO_TIME_LIMIT, *, by_position: bool) -> list[Explanation]:
    if not result.covers:
        return []
    position, solution, steps = Position(result.board, budget), result.covers[0], []
    while position.open:
        clue, explained = next_patch(position, solution, budget, by_position=by_position)
        steps += explained
        position.keep(clue, [solution[clue]])
        position.settle([clue])
    return steps
