from collections import Counter
from itertools import count
from random import Random

import pytest

from puzzles.engine import techniques
from puzzles.engine.board import Board, Clue
from puzzles.engine.budget import NO_TIME_LIMIT, Budget
from puzzles.engine.code import decode, encode
from puzzles.engine.grading import grade
from puzzles.engine.position import Contradiction, Position
from puzzles.engine.proof import Unsound, prove
from puzzles.engine.solver import Status, solve
from puzzles.engine.steps import Technique
from puzzles.engine.verdict import verdict
from tests.engine import brute_force
from tests.making import drawn, vectors

BOARDS = [brute_force.random_board(Random(seed)) for seed in range(700)]


def test_the_solver_counts_as_brute_force_does():
    statuses = Counter()
    for board in BOARDS:
        expected, result = brute_force.solutions(board), solve(board, count_to=50)
        assert result.count == min(50, len(expected)), encode(board)
        assert len({frozenset(solution) for solution in result.solutions} & set(expected)) == min(2, len(expected))
        assert solve(board).status is result.status
        statuses[result.status] += 1
    assert min(statuses[status] for status in (Status.UNIQUE, Status.MULTIPLE, Status.NONE)) > 30


@pytest.mark.parametrize("technique", Technique)
def test_no_technique_drops_a_true_candidate(technique):
    """Each is tried first in turn, so that the easier ones do not do its work for it."""
    finders, uses = [techniques.FINDERS[technique.rank], *techniques.FINDERS[:2]], 0
    for board in BOARDS:
        if not (true := set().union(*brute_force.solutions(board))):
            continue
        position = Position(board, NO_TIME_LIMIT)
        waves = techniques.deduce(position, NO_TIME_LIMIT, finders)
        assert true <= {position.grid.patch(mask) for masks in position.candidates for mask in masks}, encode(board)
        uses += sum(wave[0].technique is technique for wave in waves)
    assert uses > 30


def test_candidates_are_those_of_brute_force():
    for board in BOARDS[:200]:
        expected = brute_force.candidates(board)
        if all(expected.values()):
            position = Position(board, NO_TIME_LIMIT)
            assert [set(map(position.grid.patch, masks)) for masks in position.candidates] == list(expected.values())
        else:
            with pytest.raises(Contradiction):
                Position(board, NO_TIME_LIMIT)


def test_showing_everything_does_not_make_a_board_unique():
    board = drawn("""
        .  W2 .
        T2 S1 T2
        .  W2 .
    """)
    result = solve(board, count_to=10)
    assert (result.status, result.count, grade(result)) == (Status.MULTIPLE, 2, None)


def test_uniqueness_is_proven_with_single_cells_allowed():
    assert solve(drawn("? . . ?"), count_to=10).count == 3


def test_separate_ambiguities_multiply_without_being_listed():
    rows = ["2 . 1 " * 10, ". 2 1 " * 10, "1 1 1 " * 10] * 10
    assert solve(drawn("\n".join(rows)), Budget(5000, clock=count().__next__), count_to=1000).count == 1000


def test_a_board_that_needs_a_chain_is_expert_and_is_never_published():
    code = vectors("codes")["needs_chain"]
    result = solve(decode(code))
    assert (result.status, result.hardest, grade(result)) == (Status.UNIQUE, Technique.CHAIN, "expert")
    with pytest.raises(Unsound, match="trial and error"):
        prove(code)


def test_the_solver_gives_up_when_time_or_memory_runs_out():
    assert solve(drawn("? . .\n. . .\n. . ?"), Budget(2, clock=count().__next__)).status is Status.GAVE_UP
    assert solve(Board(64, 64, (Clue(32, 32),)), Budget(memory=10**6)).status is Status.GAVE_UP


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("2 . .\n. . 3", "The numbers total 5 and the board has 6 cells."),
        ("T3 . .\n. . 3", "no room for the Tall 3 at row 1, column 1"),
        ("S . .\n. . .", "No clue can reach row 1, column 3"),
        ("2 .\n. 2", "Several solutions. Two of them differ at row 1, column 2."),
        ("W . .\n. . 3", "One solution. Easy, score 3."),
    ],
)
def test_the_verdict_names_the_cause(text, says):
    assert says in verdict(solve(drawn(text)))
