from collections import Counter
from functools import cache
from random import Random

import pytest

from puzzles.engine.ambiguity import ambiguous_cells, make_unique
from puzzles.engine.board import Board, Game, Patch
from puzzles.engine.budget import NO_TIME_LIMIT
from puzzles.engine.check import Mark, Unsolvable
from puzzles.engine.code import decode
from puzzles.engine.generator import Recipe, generate
from puzzles.engine.grading import Difficulty
from puzzles.engine.grid import grid_of
from puzzles.engine.hints import hint
from puzzles.engine.rules import is_solution
from puzzles.engine.solver import solve
from puzzles.shipped import read_collection
from tests.engine import brute_force
from tests.engine.brute_force import cells_of
from tests.making import drawn, vectors


def ask(board, patches=(), marks=()):
    return hint(board, patches, marks, NO_TIME_LIMIT)


@cache
def unhindered(board):
    return [cells_of(patch) for options in brute_force.candidates(board).values() for patch in options]


def check_argument(board, everything, placed, steps):
    """Follow the stated steps, and no others, with plain sets. Each must be true when it is reached."""
    covered = set().union(*map(cells_of, placed))
    free = cells_of((0, 0, board.height, board.width)) - covered
    left = {clue: [c for c in options if not c & covered] for clue, options in everything.items() if clue in free}
    for step in steps:
        clue, cells = step.clue[:2], set(step.cells)
        others = [other for other in left if other != clue]
        if step.technique == "only_reach":
            assert not any(cells & candidate for other in others for candidate in left[other])
            left[clue] = [candidate for candidate in left[clue] if cells <= candidate]
        elif step.technique == "shared_cells":
            assert all(cells <= candidate for candidate in left[clue])
            left |= {other: [c for c in left[other] if not c & cells] for other in others}
        elif step.technique == "area_count":
            assert not {(r + dr, c + dc) for r, c in cells for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0))} & (
                free - cells
            )
            sizes = [set(map(len, left[other])) for other in others if other in cells]
            assert all(len(size) == 1 for size in sizes)
            assert step.area == len(cells) - sum(map(max, sizes))
            left[clue] = [candidate for candidate in left[clue] if len(candidate) == step.area]
        elif step.technique == "look_ahead":
            supposed, (cell,) = cells_of(step.rejected), cells
            assert cell not in supposed
            assert not any(cell in c and not c & supposed for other in others for c in left[other])
            assert ("no room" in step.text) == (cell in left)
            left[clue].remove(supposed)
        else:
            assert (step.technique, left[clue]) == ("only_fit", [cells_of(step.placed)])
            if crosses := cells - {clue}:
                assert crosses <= covered | set(everything)
                alone = unhindered(Board(board.width, board.height, (step.clue,)))
                assert [patch for patch in alone if not patch & crosses] == left[clue]
            assert ("cross" in step.text) == bool(crosses)


def finish_by_hints(board, patches=()):
    patches, used = list(patches), Counter()
    everything = {clue: list(map(cells_of, options)) for clue, options in brute_force.candidates(board).items()}
    while not is_solution(board, patches):
        given = ask(board, patches)
        patches = [patch for patch in patches if patch not in given.wrong]
        check_argument(board, everything, patches, given.steps)
        patches.append(given.steps[-1].placed)
        used.update(step.technique for step in given.steps)
    return used


def test_hints_alone_finish_every_catalog_board_with_true_reasons():
    used = sum((finish_by_hints(decode(code)) for _, code in read_collection("catalog")), Counter())
    assert set(used) == {"only_fit", "only_reach", "shared_cells", "area_count"}


def test_hints_finish_expert_boards_from_partial_and_wrong_positions():
    rng, used, mistakes = Random(1), Counter(), 0
    for _ in range(12):
        proven = generate(Recipe(Game.PATCHES, 7, 6, Difficulty.EXPERT), rng)
        used += finish_by_hints(proven.board)
        options = sorted(set().union(*brute_force.candidates(proven.board).values(), [(0, 0, 1, 1)]))
        for _ in range(5):
            patches = []
            for patch in rng.sample(options, 4) + rng.sample(proven.solution, 3):
                if not any(cells_of(patch) & cells_of(other) for other in patches):
                    patches.append(Patch(*patch))
            wrong = ask(proven.board, patches).wrong
            assert set(wrong) == set(patches) - set(proven.solution)
            mistakes += len(wrong)
            finish_by_hints(proven.board, patches)
    assert used["look_ahead"] >= 12
    assert mistakes > 50


def test_a_hint_gives_only_the_steps_that_its_patch_needs():
    steps = ask(decode("a4x4-gsa4sa4c")).steps
    assert [step.text for step in steps] == [
        "No clue but this Square clue can cover the marked corner.",
        "That leaves just one patch for this Square clue.",
    ]
    assert steps[-1].cells == [steps[-1].clue[:2]], "The first press must not show the patch."


def test_right_marks_shorten_a_hint_and_wrong_ones_come_back():
    board = drawn("2 .\n. 2")
    assert ask(board, marks=[Mark(0, 1, 0)]).steps[-1].technique == "only_fit"
    assert ask(board, marks=[Mark(0, 1, 0), Mark(1, 0, 0)]).wrong_marks == [Mark(1, 0, 0)]


def test_with_several_solutions_a_hint_keeps_whichever_the_player_began():
    board = drawn("2 .\n. 2")
    for patch, other in [(Patch(0, 0, 1, 2), Patch(1, 0, 1, 2)), (Patch(0, 0, 2, 1), Patch(0, 1, 2, 1))]:
        given = ask(board, [patch])
        assert (given.wrong, given.steps[-1].placed) == ([], other)


def test_a_hint_never_stalls():
    (guess,) = ask(drawn("2 .\n. 2")).steps
    assert guess.as_json()["technique"] == "guess"
    boards = [decode(vectors("codes")["needs_chain"]), *(brute_force.random_board(Random(n), 5) for n in range(150))]
    for board in boards:
        patches = []
        if not solve(board).count:
            with pytest.raises(Unsolvable):
                ask(board)
            continue
        while (given := ask(board, patches)).steps:
            assert not given.wrong
            patches.append(given.steps[-1].placed)
        assert is_solution(board, patches)


def test_the_editor_finds_every_ambiguous_cell_and_can_settle_them():
    tried = 0
    for seed in range(150):
        board = brute_force.random_board(Random(seed), 5)
        if len(solutions := brute_force.solutions(board)) < 2:
            continue
        tried += 1
        owners = {
            (cell, clue)
            for patch in set().union(*solutions)
            for clue in board.clues
            for cell in cells_of(patch)
            if clue[:2] in cells_of(patch)
        }
        expected = {cell for cell, count in Counter(cell for cell, _ in owners).items() if count > 1}
        assert set(grid_of(board.width, board.height).cells(ambiguous_cells(solve(board), NO_TIME_LIMIT))) == expected
        wanted = [Patch(*patch) for patch in sorted(solutions[-1])]
        assert brute_force.solutions(make_unique(board, wanted, Random(seed), NO_TIME_LIMIT)) == [set(wanted)]
    assert tried > 20
