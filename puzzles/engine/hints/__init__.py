"""A hint: the patch that takes the least reasoning from the player's own position, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzles.engine.board import Board, Patch
from puzzles.engine.budget import Budget
from puzzles.engine.check import Mark, check
from puzzles.engine.position import Position
from puzzles.engine.search import Cover

from .argument import shortest_argument
from .sentences import Explanation, explain, explain_guess


class Hint(NamedTuple):
    wrong: list[Patch]
    wrong_marks: list[Mark]
    steps: list[Explanation]
    """The last one places the patch. There are none when the right patches fill the board."""


def hint(board: Board, patches: Sequence[Patch], marks: Sequence[Mark], budget: Budget) -> Hint:
    wrong, wrong_marks, position, solution = check(board, patches, marks, budget)
    steps = next_patch(position, solution, budget, by_position=False)[1] if position.open else []
    return Hint(wrong, wrong_marks, steps)


def next_patch(
    position: Position, solution: Cover, budget: Budget, *, by_position: bool
) -> tuple[int, list[Explanation]]:
    """Return the clue to place next, and the reasons."""
    if steps := shortest_argument(position, budget):
        return steps[-1].clue, explain(steps, position, by_position=by_position)
    clue = min(position.open, key=lambda clue: len(position.candidates[clue]))
    patch = position.grid.patch(solution[clue])
    return clue, [explain_guess(position.board.clues[clue], patch, by_position=by_position)]
