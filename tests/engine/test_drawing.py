from collections import Counter
from itertools import product
from random import Random

import pytest

from puzzles.engine.ambiguity import make_unique
from puzzles.engine.board import BoardError, Patch
from puzzles.engine.budget import NO_TIME_LIMIT
from puzzles.engine.code import encode
from puzzles.formats.reader import read_text
from tests.engine import brute_force

TOP = [Patch(0, 0, 2, 2), Patch(0, 2, 2, 2)]
OPEN = read_text("""
    . . . .
    ? . . ?
    . . . ?
    . . . ?
""").board


def solutions_after(board, drawn, seed=0, **options):
    return brute_force.solutions(make_unique(board, drawn, Random(seed), NO_TIME_LIMIT, **options))


@pytest.mark.parametrize("keep_patches", [False, True])
def test_two_squares_across_the_top_are_kept(keep_patches):
    (solution,) = solutions_after(OPEN, TOP, encode(OPEN), keep_patches=keep_patches)
    assert set(TOP) < solution


@pytest.mark.parametrize(
    ("drawn", "why"),
    [
        ([Patch(1, 1, 1, 2)], "row 2, column 2 has no clue"),
        ([Patch(0, 0, 2, 4)], "row 1, column 1 has more than one clue"),
        ([Patch(0, 0, 2, 2), Patch(1, 1, 1, 1)], "overlaps another"),
        ([Patch(3, 3, 2, 2)], "is not on the"),
    ],
)
def test_a_drawing_that_cannot_stand_is_explained_or_else_passed_over(drawn, why):
    assert len(solutions_after(OPEN, drawn)) == 1
    with pytest.raises(BoardError, match=why):
        solutions_after(OPEN, drawn, keep_patches=True)


def test_a_drawing_is_kept_whenever_some_solution_has_it():
    outcomes = Counter()
    for seed in range(500):
        rng = Random(seed)
        board = brute_force.random_board(rng, 5)
        if len(solutions := brute_force.solutions(board)) < 2:
            continue
        # Patches of several solutions, and of none, so that some drawings cannot stand.
        strays = [(*clue[:2], *size) for clue in board.clues for size in product((1, 2), repeat=2)]
        offered = [Patch(*patch) for patch in sorted(set().union(*solutions)) * 5 + strays]
        drawn, covered = [], set()
        for patch in rng.sample(offered, rng.randint(1, 4)):
            if board.contains(patch) and covered.isdisjoint(patch.cells()):
                drawn.append(patch)
                covered.update(patch.cells())
        if any(set(drawn) <= solution for solution in solutions):
            (solution,) = solutions_after(board, drawn, seed, keep_patches=True)
            assert set(drawn) <= solution, seed
            outcomes["kept"] += 1
        else:
            with pytest.raises(BoardError) as refusal:
                solutions_after(board, drawn, seed, keep_patches=True)
            outcomes[refusal.value.message.id] += 1
            assert len(solutions_after(board, drawn, seed)) == 1
    assert outcomes["kept"] > 50
    assert {"drawing.misfit", "drawing.in_no_solution", "drawing.not_together"} <= set(outcomes)
