"""A hint: the patch that takes the least reasoning from the player's own position, and why."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from puzzles.engine.board import Board, Patch
from puzzles.engine.budget import Budget
from puzzles.engine.check import Mark, check
from puzzles.engine.position import Position
from puzzles.engine.search import Cover

from .argument import argument_for, best_argument
from .sentences import Explanation, explain_argument, explain_guess
from .wording import word_first_goal

_MOST_STEPS = 7


class Hint(NamedTuple):
    wrong: list[Patch]
    wrong_marks: list[Mark]
    steps: list[Explanation]
    """The last one places the patch, unless they are a `first_stage`. A full board has none."""


def hint(board: Board, patches: Sequence[Patch], marks: Sequence[Mark], budget: Budget) -> Hint:
    wrong, wrong_marks, position, solution = check(board, patches, marks, budget)
    still_open = set(position.open)
    right_marks = [mark for mark in set(marks).difference(wrong_marks) if mark.clue in still_open]
    if not position.open:
        steps = []
    elif argument := best_argument(position, budget):
        unmarked = _without_marks(position, budget) if right_marks else position
        steps = explain_argument(argument, unmarked, budget, sorted(right_marks))
    else:
        steps = _guess(position, solution, by_position=False)[1]
    return Hint(wrong, wrong_marks, steps)


def next_patch(
    position: Position, solution: Cover, budget: Budget, *, by_position: bool, quick: bool = False
) -> tuple[int, list[Explanation]]:
    """Return the clue to place next, and the reasons."""
    if argument := best_argument(position, budget, quick=quick):
        return argument[-1][-1].clue, explain_argument(argument, position, budget, by_position=by_position)
    return _guess(position, solution, by_position=by_position)


def why_ready(position: Position, clue: int, budget: Budget) -> list[Explanation]:
    """Return the reasons for one open clue's patch, or none if it is not within a few rounds of reasoning."""
    return explain_argument(argument_for(position, clue, budget), position, budget)


def proven_marks(board: Board, steps: Sequence[Explanation]) -> list[Mark]:
    """Return the cells that a hint proves for other clues on its way. Kept as marks, they need no second proof."""
    boxes = [box for step in steps for box in step.boxes if not (steps[-1].placed and box.clue == steps[-1].clue)]
    index = {clue: number for number, clue in enumerate(board.clues)}
    return sorted({Mark(*cell, index[clue]) for clue, patch in boxes for cell in patch.cells() if cell != clue[:2]})


def first_stage(steps: list[Explanation]) -> list[Explanation]:
    """Cut an argument that is too long to hold in mind, about halfway, where it has just proven cells.

    It is for a player who keeps those as marks. The next hint goes on from them.
    """
    if len(steps) <= _MOST_STEPS:
        return steps
    ends = [index for index in range(1, _MOST_STEPS) if steps[index].boxes]
    if not ends:
        return steps
    end = min(ends, key=lambda index: abs(index - len(steps) // 2))
    return [replace(steps[0], goal=word_first_goal(steps[end].clue)), *steps[1 : end + 1]]


def _guess(position: Position, solution: Cover, *, by_position: bool) -> tuple[int, list[Explanation]]:
    clue = min(position.open, key=lambda clue: len(position.candidates[clue]))
    patch = position.grid.patch(solution[clue])
    return clue, [explain_guess(position.board.clues[clue], patch, by_position=by_position)]


def _without_marks(position: Position, budget: Budget) -> Position:
    unmarked = Position(position.board, budget)
    placed = sorted(set(unmarked.open).difference(position.open))
    for clue in placed:
        unmarked.keep(clue, position.candidates[clue])
    unmarked.settle(placed)
    return unmarked
