"""Every loop answers to the budget. Work is counted in lines of Python, so the machine's speed decides nothing."""

import math
import sys
from contextlib import suppress

import pytest

from puzzles import solver_api
from puzzles.engine.board import Board, BoardError, Clue, Patch
from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.code import encode

CELLS = [(row, col) for row in range(64) for col in range(64)]
LINES = 1_200_000
LONGEST_GAP = 100 * len(CELLS)
"""A few passes over the largest board fit. A pass for each clue does not."""

ONES = [Clue(*cell, area=1) for cell in CELLS], [Patch(*cell, 1, 1) for cell in CELLS]
DOMINOES = [Patch(row, col, 1, 2) for row, col in CELLS if col % 2 == 0]
BOARDS = {
    "a clue in every cell": ONES,
    "columns of twos": ([Clue(*patch[:2], area=2) for patch in DOMINOES], DOMINOES),
    "two blank clues": ([Clue(0, 0), Clue(63, 63)], [Patch(0, 0, 32, 64), Patch(32, 0, 32, 64)]),
    "rooms with two answers": ([Clue(row, col, area=2) for row, col in CELLS if row % 2 == col % 2], DOMINOES),
}
QUESTIONS = {
    "solution": lambda clues, patches: {"explain": True},
    "walk": lambda clues, patches: {},
    "hint": lambda clues, patches: {"patches": [], "marks": [[*clue[:2], n] for n, clue in enumerate(clues)]},
    "check": lambda clues, patches: {"patches": [], "marks": [[*cell, sum(cell) % len(clues)] for cell in CELLS]},
    "analyse": lambda clues, patches: {},
    "make_unique": lambda clues, patches: {"patches": patches},
    "judge": lambda clues, patches: {"finish": patches, "changes": [([], patches, True)], "techniques": True},
}


class Lines:
    """A budget's clock that counts lines, and fails the test when it has gone unread for too many."""

    run = read_at = 0

    def __call__(self):
        self.read_at = self.run
        return self.run

    def trace(self, frame, event, argument):
        self.run += 1
        assert self.run - self.read_at < LONGEST_GAP, "The budget was not asked."
        return self.trace


@pytest.mark.slow
@pytest.mark.parametrize("question", QUESTIONS)
@pytest.mark.parametrize("board", BOARDS)
def test_no_question_works_long_without_asking_its_budget(board, question):
    clues, patches = BOARDS[board]
    code, arguments = encode(Board(64, 64, tuple(clues))), QUESTIONS[question](clues, patches)
    lines, tracer = Lines(), sys.gettrace()
    sys.settrace(lines.trace)
    try:
        with suppress(OutOfBudget, BoardError):
            getattr(solver_api, question)(Budget(LINES, clock=lines, wall_seconds=math.inf), code, **arguments)
    finally:
        sys.settrace(tracer)
    assert lines.read_at > 0
