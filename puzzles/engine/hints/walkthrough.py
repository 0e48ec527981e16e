"""A whole board's reasoning, as the hints would give it from the first patch to the last."""

from collections.abc import Iterator

from puzzles.engine.board import Board, Patch
from puzzles.engine.budget import NO_TIME_LIMIT, Budget
from puzzles.engine.check import Mark
from puzzles.engine.position import Position
from puzzles.engine.solver import Result

from . import first_stage, hint, next_patch, proven_marks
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


def hints_alone(board: Board) -> Iterator[list[Explanation]]:
    """Each hint of a player who takes nothing but hints, and keeps the cells that they prove."""
    patches: list[Patch] = []
    marks: set[Mark] = set()
    while len(patches) < len(board.clues):
        yield (steps := first_stage(hint(board, patches, sorted(marks), NO_TIME_LIMIT).steps))
        marks.update(proven_marks(board, steps))
        if placed := steps[-1].placed:
            patches.append(placed)
            marks = {mark for mark in marks if not placed.holds(*mark[:2])}


def longest_hint(board: Board) -> int:
    return max(map(len, hints_alone(board)))
