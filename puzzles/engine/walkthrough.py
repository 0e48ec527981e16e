"""A whole board's reasoning, as the hints would give it from the first patch to the last."""

from .budget import NO_TIME_LIMIT, Budget
from .hints import next_patch
from .position import Position
from .sentences import Told
from .solver import Result


def walkthrough(result: Result, budget: Budget = NO_TIME_LIMIT, *, by_position: bool) -> list[Told]:
    if not result.covers:
        return []
    position, solution, steps = Position(result.board, budget), result.covers[0], []
    while position.open:
        clue, told = next_patch(position, solution, budget, by_position=by_position)
        steps += told
        position.keep(clue, [solution[clue]])
        position.settle([clue])
    return steps
