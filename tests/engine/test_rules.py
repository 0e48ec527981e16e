from random import Random

import pytest

from puzzles.engine.board import Board, BoardError, Clue, Patch, Shape
from puzzles.engine.budget import NO_TIME_LIMIT
from puzzles.engine.candidates import candidates_of
from puzzles.engine.code import decode, encode, fingerprint
from puzzles.engine.grid import grid_of
from puzzles.engine.rules import Rule, broken_rule, is_solution
from puzzles.engine.symmetry import images
from puzzles.formats.json_board import as_dict
from tests.making import drawn, vectors


def test_a_square_patch_is_neither_wide_nor_tall():
    for letter in "WT":
        assert broken_rule(drawn(f"{letter}4 .\n. ."), Patch(0, 0, 2, 2)) is Rule.WRONG_SHAPE


@pytest.mark.parametrize("case", vectors("rules")["patches"], ids=lambda case: case["name"])
def test_a_patch_is_judged(case):
    assert broken_rule(decode(case["code"]), Patch(*case["patch"])) == case["rule"]


@pytest.mark.parametrize("case", vectors("rules")["covers"], ids=lambda case: case["name"])
def test_a_cover_is_judged(case):
    assert is_solution(decode(case["code"]), [Patch(*patch) for patch in case["patches"]]) is case["solves"]


@pytest.mark.parametrize("case", vectors("rules")["candidates"], ids=lambda case: case["code"])
def test_candidates(case):
    board = decode(case["code"])
    grid = grid_of(board.width, board.height)
    found = [sorted(list(grid.patch(mask)) for mask in masks) for masks in candidates_of(board, NO_TIME_LIMIT)]
    assert found == case["candidates"]


@pytest.mark.parametrize("case", vectors("codes")["boards"], ids=lambda case: case["code"])
def test_a_code_is_for_ever(case):
    assert as_dict(decode(case["code"])) == case["board"]
    assert encode(decode(case["code"])) == case["code"]


@pytest.mark.parametrize("code", vectors("codes")["refused"])
def test_a_board_has_one_spelling(code):
    with pytest.raises(BoardError):
        decode(code)


def test_turns_and_mirrors_share_a_fingerprint():
    board = drawn("W4 . . .\n. T . 2\n. . . .")
    assert len({encode(image) for image in images(board)}) == 8
    assert {fingerprint(image) for image in images(board)} == {fingerprint(board)}
    assert fingerprint(drawn("W2 .")) == fingerprint(drawn("T2\n.")) != fingerprint(drawn("T2 ."))


@pytest.mark.parametrize(
    ("width", "clues", "message"),
    [
        (65, [Clue(0, 0)], "1 to 64"),
        (2, [], "no clues"),
        (2, [Clue(0, 2)], "row 1, column 3 is off"),
        (2, [Clue(0, 0), Clue(0, 0)], "two clues"),
        (2, [Clue(0, 0, area=0)], "from 1 to"),
    ],
)
def test_what_is_not_a_board_is_named(width, clues, message):
    with pytest.raises(BoardError, match=message):
        Board(width, 2, tuple(clues))


def test_a_fingerprint_is_the_least_code_of_the_eight_images():
    rng = Random(1)
    for _ in range(300):
        width, height = rng.choices([1, 2, 3, 9, 10, 11, 20], k=2)
        cells = rng.sample(range(width * height), rng.randint(1, min(12, width * height)))
        clues = [Clue(*divmod(cell, width), rng.choice(list(Shape)), rng.choice([None, 2, 12])) for cell in cells]
        board = Board(width, height, tuple(clues))
        assert fingerprint(board) == min(map(encode, images(board)))
