"""The Patches setter."""

from collections import Counter
from itertools import count, product
from random import Random

import pytest

from puzzles.engine.board import Board, Clue, Game
from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.code import fingerprint
from puzzles.engine.generator import Recipe, Unreachable
from puzzles.engine.grading import Difficulty
from puzzles.engine.proof import prove
from puzzles.engine.symmetry import is_symmetric
from puzzles.engine.themes import set_board, themes_for, title_of
from puzzles.engine.themes.table import SIDES, TABLE
from puzzles.formats.reader import read_text
from tests.engine import brute_force

TITLES = {title.key: title for theme in TABLE.values() for title in theme.titles}


def recipe(side, difficulty=Difficulty.MEDIUM):
    return Recipe(Game.PATCHES, side, side, difficulty, symmetric=True)


def offers():
    """Give each theme at each of its sizes, with the difficulties taken in turn."""
    for (turn, name), side in product(enumerate(TABLE), SIDES):
        if difficulties := [each for each in Difficulty if name in themes_for(recipe(side, each))]:
            yield name, side, difficulties[(turn + side) % len(difficulties)]


@pytest.mark.parametrize(("name", "side", "difficulty"), list(offers()))
def test_a_themed_board_is_unique_guess_free_and_true_to_its_title(name, side, difficulty):
    themed = set_board(recipe(side, difficulty), Random(1), theme=name)
    proven = prove(themed.proven.code)
    board = proven.board
    assert brute_force.solutions(board) == [set(proven.solution)]
    assert proven.result.is_guess_free
    assert proven.difficulty is difficulty
    assert board.game is Game.PATCHES
    assert board.size == f"{side}×{side}"
    assert is_symmetric(board)
    assert min(patch.area for patch in proven.solution) > 1
    assert themed.theme == name
    assert TITLES[themed.title] in TABLE[name].titles
    assert TITLES[themed.title].is_true_of(board)


def test_a_themed_hard_board_needs_more_than_only_reach():
    rng = Random(1)
    for _ in range(15):
        assert set_board(recipe(7, Difficulty.HARD), rng).proven.result.hardest in ("shared_cells", "area_count")


@pytest.mark.parametrize("name", TABLE)
@pytest.mark.thorough
def test_the_boards_of_a_theme_differ_in_their_figures_too(name):
    rng = Random(1)
    boards = [set_board(recipe(7), rng, theme=name).proven.board for _ in range(6)]
    figures = [Board(7, 7, tuple(Clue(clue.row, clue.col) for clue in board.clues)) for board in boards]
    assert len(set(map(fingerprint, boards))) == 6
    assert len(set(map(fingerprint, figures))) >= 3


def test_any_theme_keeps_off_those_to_avoid_and_leaves_some_boards_plain():
    rng, allowed = Random(1), {"frame", "pinwheel"}
    made = [set_board(recipe(6), rng, avoid=set(TABLE) - allowed) for _ in range(40)]
    themes = Counter(themed.theme for themed in made)
    assert set(themes) == {*allowed, ""}
    assert 4 <= themes[""] <= 18
    assert all(bool(themed.title) is bool(themed.theme) for themed in made)


@pytest.mark.parametrize(("width", "height"), [(4, 4), (7, 6), (11, 11)])
def test_a_size_with_no_theme_gets_a_plain_board_and_refuses_a_named_theme(width, height):
    kind = Recipe(Game.PATCHES, width, height)
    assert themes_for(kind) == []
    assert set_board(kind, Random(1)).theme == ""
    with pytest.raises(Unreachable, match="frame"):
        set_board(kind, Random(1), theme="frame")


def test_a_seed_gives_one_board():
    first, again, other = (set_board(recipe(7), Random(seed)).proven.code for seed in (1, 1, 2))
    assert first == again != other


def test_the_setter_stops_when_told():
    with pytest.raises(OutOfBudget):
        set_board(recipe(10, Difficulty.EXPERT), Random(1), Budget(5, clock=count().__next__))


def test_each_title_has_a_key_of_its_own():
    assert len(TITLES) == sum(len(theme.titles) for theme in TABLE.values())
    assert title_of("four-walls") == "Four Walls"
    assert title_of("no-such-title") is None


@pytest.mark.parametrize(
    ("key", "true_of", "false_of"),
    [
        ("eights", "8 8 / 8 T", "8 8 / 8 4"),
        ("eights", "8 8 8 / T T .", "8 8 8 / T T T"),
        ("duet", "3 3 / 5 5", "3 3 / 3 5"),
        ("doubled", "3 3 / 6 6", "3 3 / 5 5"),
        ("one-apart", "3 3 / 4 4", "3 3 / 5 5"),
        ("oddities", "3 5 / 7 W", "3 5 / 7 4"),
        ("even-keel", "2 4 / 8 W", "2 4 / 8 3"),
        ("straight-run", "3 5 / 4 6", "3 5 / 4 7"),
        ("roll-call", "3 5 T / 4 6 .", "3 5 5 / 4 6 ."),
        ("all-tall", "T T / T2 T", "T T / 2 T"),
        ("all-wide", "W W / W2 W", "T T / T2 T"),
        ("tall-order", "T T / 2 T", "T T / W T"),
        ("far-and-wide", "W W / 2 W", "W W / S W"),
        ("square-dance", "S S / S 2", "S S / S W"),
        ("foursquare", "S S 2 / S S 2", "S S S / S S 2"),
        ("no-numbers", "T W / S F", "T W / S 2"),
        ("half-and-half", "2 W / 3 T", "2 W / T 3"),
        ("face-off", "2 3 / W T", "2 3 / W T2"),
        ("elbow-room", "2... / .... / ..2. / ....", "2... / .2.. / .... / ...."),
        ("less-is-more", "2... / .2.. / .... / ....", "2... / .2.. / ..2. / ...."),
        ("heavyweight", "15 . . / . . . / . . .", "9 . . / . . . / . . ."),
        ("full-house", "2 2 / . .", "2 . / . ."),
        ("small-change", "2 3 / 4 W", "2 3 / 4 5"),
        ("staircase", "2... / .2.. / ..2. / ...2", ".2.. / ..2. / ...2 / ...."),
        ("twill", ".2.. / 2.2. / .2.2 / ..2.", "2... / .2.. / ..2. / ...2"),
        ("cross-stitch", "2..2 / .22. / .22. / 2..2", "2..2 / .2.. / ..2. / 2..2"),
        ("crossroads", "..2.. / ..2.. / 22.22 / ..2.. / ..2..", "..2.. / ..2.. / ..... / ..2.. / ..2.."),
        ("four-walls", ".22. / 2..2 / 2..2 / .22.", "2222 / .... / .... / 2222"),
        ("on-the-edge", "222. / .... / .... / .222", "222. / .2.. / .... / .222"),
        ("courtyard", "..... / .222. / ..... / .222. / .....", "..... / .222. / ..2.. / .222. / ....."),
        ("diamond", "..2.. / .2.2. / 2...2 / .2.2. / ..2..", "..... / .222. / .2.2. / .222. / ....."),
        ("pinwheel", ".2.. / ...2 / 2... / ..2.", ".22. / .... / .... / .22."),
        ("looking-glass", ".22. / .... / .... / .22.", ".2.. / ...2 / 2... / ..2."),
        ("two-pillars", "2.2 / 2.2 / 2.2", "222 / ... / 222"),
        ("tramlines", "222 / ... / 222", "2.2 / 2.2 / 2.2"),
        ("colonnade", "2.2.2 / 2.2.2 / 2.2.2", "2.2.2 / 2...2 / 2.2.2"),
        ("four-corners", "2.2 / ... / 2.2", "2.2 / ... / 22."),
        ("in-pairs", "22.. / .... / .... / ..22", "222. / .... / .... / ..22"),
    ],
)
def test_a_title_tells_its_board_from_a_near_miss(key, true_of, false_of):
    one, other = (read_text(text.replace(" / ", "\n")).board for text in (true_of, false_of))
    assert TITLES[key].is_true_of(one)
    assert not TITLES[key].is_true_of(other)
