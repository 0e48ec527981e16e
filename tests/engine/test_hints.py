from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from puzzles.engine.ambiguity import ambiguous_cells, make_unique
from puzzles.engine.board import Game, Patch
from puzzles.engine.budget import NO_TIME_LIMIT
from puzzles.engine.check import Mark, Unsolvable, check
from puzzles.engine.code import decode
from puzzles.engine.generator import Recipe, generate
from puzzles.engine.grading import Difficulty
from puzzles.engine.grid import grid_of
from puzzles.engine.hints import first_stage, hint, proven_marks, why_ready
from puzzles.engine.hints.argument import technique_for
from puzzles.engine.rules import is_solution
from puzzles.engine.solver import solve
from puzzles.shipped import read_collection
from tests.engine import brute_force
from tests.engine.brute_force import cells_of
from tests.engine.reasons import check_reasons
from tests.making import drawn, vectors


def ask(board, patches=(), marks=()):
    return hint(board, patches, marks, NO_TIME_LIMIT)


def finish_by_hints(board, patches=(), *, keeps_marks=False):
    """Return each hint's steps, all checked."""
    patches, marks, hints = list(patches), set(), []
    while not is_solution(board, patches):
        given = ask(board, patches, sorted(marks))
        assert not given.wrong_marks
        patches = [patch for patch in patches if patch not in given.wrong]
        steps = first_stage(given.steps) if keeps_marks else given.steps
        check_reasons(board, patches, steps, marks)
        hints.append(steps)
        proven = set(proven_marks(board, steps)) if keeps_marks else set()
        assert steps[-1].placed or proven - marks
        marks |= proven
        if placed := steps[-1].placed:
            patches.append(placed)
            marks = {mark for mark in marks if not placed.holds(*mark[:2])}
    return hints


def techniques_in(hints):
    return Counter(step.technique for steps in hints for step in steps)


def library(number):
    return decode(dict(read_collection("library"))[number])


@pytest.mark.thorough
def test_hints_alone_finish_every_catalog_board_with_true_reasons():
    used = techniques_in(steps for _, code in read_collection("catalog") for steps in finish_by_hints(decode(code)))
    assert set(used) == {"only_fit", "only_reach", "shared_cells", "area_count"}


@pytest.mark.thorough
def test_hints_finish_expert_boards_from_partial_and_wrong_positions():
    rng, used, mistakes = Random(1), Counter(), 0
    for _ in range(12):
        proven = generate(Recipe(Game.PATCHES, 7, 6, Difficulty.EXPERT), rng)
        used += techniques_in(finish_by_hints(proven.board))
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
        "Only this Square clue can reach the corner.",
        "That leaves just one patch for this Square clue.",
    ]
    assert [step.goal for step in steps] == ["Goal: solve the starred Square clue.", None]
    assert steps[-1].cells == [steps[-1].clue[:2]], "The first press must not show the patch."


@pytest.mark.parametrize("keeps_marks", [True, False])
def test_the_longest_arguments_are_joined_and_stay_true(keeps_marks):
    hints = [s for n in (226, 474, 491, 720) for s in finish_by_hints(library(n), keeps_marks=keeps_marks)]
    steps = [step for hint in hints for step in hint]
    assert max(map(len, hints)) <= 7
    assert any(len(step.dashed) > 1 for step in steps)
    assert all(len(step.dashed) < 2 for hint in hints if len(hint) < 4 for step in hint)
    assert any(len(step.boxes) > 1 for step in steps)
    assert any(step.dashed and step.boxes for step in steps)
    assert any(step.rival for step in steps)
    assert any(step.leans_on for step in steps) == keeps_marks


def test_a_very_long_argument_comes_in_stages_only_for_a_caller_that_keeps_marks():
    staged, whole = (finish_by_hints(library(232), keeps_marks=keeps_marks) for keeps_marks in (True, False))
    assert max(map(len, staged)) <= 7 < max(map(len, whole))
    assert not all(steps[-1].placed for steps in staged)
    assert all(steps[-1].placed for steps in whole)


def test_cells_that_are_kept_as_marks_are_not_proven_again():
    board, proven = library(720), set()
    for steps in finish_by_hints(board, keeps_marks=True):
        boxes = {box for step in steps for box in step.boxes if box.clue != steps[-1].clue}
        assert not boxes & proven
        proven |= boxes
    assert proven


def test_a_reason_says_so_exactly_when_it_leans_on_a_mark():
    rng, leaning = Random(2), Counter()
    for number in (216, 226, 246, 471, 481):
        board = library(number)
        solution = solve(board).solutions[0]
        for _ in range(30):
            clue, *placed = rng.sample(range(len(solution)), rng.randint(1, 5))
            marks, patches = [Mark(*rng.choice(list(solution[clue].cells())), clue)], [solution[n] for n in placed]
            steps = ask(board, patches, marks).steps
            check_reasons(board, patches, steps, marks)
            leaning[any(step.leans_on for step in steps)] += 1
    assert min(leaning[True], leaning[False]) >= 5


def test_the_last_empty_rectangle_takes_one_step():
    board = drawn("3 . .\n. . .\n. ? .\n. . .")
    (step,) = ask(board, [Patch(0, 0, 1, 3)]).steps
    assert step.text == "Only this Freeform clue is left in its space, so it fills that space."
    assert step.placed == Patch(1, 0, 3, 3)


def test_any_ready_patch_can_be_argued_for_with_nothing_harder_than_it_needs():
    found = Counter()
    for board in map(library, (216, 226, 491)):
        solution = solve(board).solutions[0]
        for count in (0, 3, 6):
            position = check(board, solution[:count], [], NO_TIME_LIMIT).position
            for clue in position.open:
                steps, hardest = why_ready(position, clue, NO_TIME_LIMIT), technique_for(position, clue, NO_TIME_LIMIT)
                found[hardest] += 1
                assert bool(steps) == bool(hardest)
                if steps:
                    check_reasons(board, solution[:count], steps)
                    assert steps[-1].placed == solution[clue]
                    assert max(step.technique.rank for step in steps) <= hardest.rank
    assert {"only_fit", "only_reach", "shared_cells", "look_ahead"} <= set(found)


def test_the_check_of_reasons_refuses_false_ones():
    board = decode("a4x4-gsa4sa4c")
    reach, fit = ask(board).steps
    for false in (
        [fit],
        [replace(reach, cells=[(3, 0)]), fit],
        [replace(reach, rival=None), fit],
        [replace(reach, text=f"{reach.text} This uses your marks."), fit],
        [replace(reach, goal=None), fit],
    ):
        with pytest.raises(AssertionError):
            check_reasons(board, [], false)


def test_the_check_of_reasons_refuses_false_joined_steps_and_unnamed_marks():
    def spoiled(step):
        if len(step.dashed) > 1:
            right = next(patch for patch in solution if patch.holds(*step.dashed[-1].clue[:2]))
            yield "dashed", replace(step, dashed=[*step.dashed[:-1], step.dashed[-1]._replace(patch=right)])
        if len(step.boxes) > 1:
            yield "boxes", replace(step, boxes=[step.boxes[0]._replace(patch=step.boxes[1].patch), *step.boxes[1:]])
        if step.leans_on:
            yield "marks", replace(step, leans_on=[], text=step.text.replace("marks", ""))

    refused = set()
    for board in map(library, (474, 491, 720)):
        solution, patches, marks = solve(board).solutions[0], [], set()
        for steps in finish_by_hints(board, keeps_marks=True):
            for index, step in enumerate(steps):
                for kind, false in spoiled(step):
                    with pytest.raises(AssertionError):
                        check_reasons(board, patches, [*steps[:index], false, *steps[index + 1 :]], marks)
                    refused.add(kind)
            marks |= set(proven_marks(board, steps))
            patches += [step.placed for step in steps if step.placed]
    assert refused == {"dashed", "boxes", "marks"}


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
