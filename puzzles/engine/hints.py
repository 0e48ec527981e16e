"""A hint: the patch that takes the least reasoning from the player's own position, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from .argument import shortest_argument
from .board import Board, Patch
from .budget import Budget
from .position import Position
from .review import Mark, review
from .search import Cover
from .sentences import Told, tell, tell_guess


class Hint(NamedTuple):
    wrong: list[Patch]
    wrong_marks: list[Mark]
    steps: list[Told]
    """The last one places the patch. There are none when the right patches fill the board."""


def hint(board: Board, patches: Sequence[Patch], marks: Sequence[Mark], budget: Budget) -> Hint:
    wrong, wrong_marks, position, solution = review(board, patches, marks, budget)
    steps = next_patch(position, solution, budget, by_position=False)[1] if position.open else []
    return Hint(wrong, wrong_marks, steps)


def next_patch(position: Position, solution: Cover, budget: Budget, *, by_position: bool) -> tuple[int, list[Told]]:
    """Return the clue to place next, and the reasons."""
    if steps := shortest_argument(position, budget):
        return steps[-1].clue, tell(steps, position, by_position=by_position)
    clue = min(position.open, key=lambda clue: len(position.candidates[clue]))
    patch = position.grid.patch(solution[clue])
    return clue, [tell_guess(position.board.clues[clue], patch, by_position=by_position)]
