from itertools import count
from random import Random

import pytest

from puzzles.engine.board import BoardError, Game
from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.generator import Recipe, generate
from puzzles.engine.grading import Difficulty
from puzzles.engine.symmetry import is_symmetric
from tests.engine import brute_force

DEPTHS = {6: (1, 3, 6), 7: (1, 3, 7), 8: (1, 4, 8), 10: (2, 6, 11)}


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize(("width", "height", "symmetric"), [(6, 6, True), (7, 7, True), (7, 5, False)])
def test_a_generated_board_is_what_was_asked_for(game, difficulty, width, height, symmetric):
    rng = Random(1)
    for _ in range(2):
        proven = generate(Recipe(game, width, height, difficulty, symmetric), rng)
        board = proven.board
        assert (board.game, board.width, board.height, proven.difficulty) == (game, width, height, difficulty)
        assert brute_force.solutions(board) == [set(proven.solution)]
        assert min(patch.area for patch in proven.solution) > 1
        assert is_symmetric(board) or not symmetric


@pytest.mark.parametrize("side", DEPTHS)
def test_patches_boards_keep_to_the_table_of_grades(side):
    easy, medium, hard, expert = (
        generate(Recipe(Game.PATCHES, side, side, difficulty, True), Random(side)).result for difficulty in Difficulty
    )
    limits = DEPTHS[side]
    assert easy.depth <= limits[0] < medium.depth <= limits[1] < hard.depth <= limits[2] < expert.depth
    assert max(easy.hardest.rank, medium.hardest.rank) <= 1
    assert hard.hardest.rank <= 3
    assert expert.hardest == "look_ahead"
    assert len(easy.opening) >= max(3, len(easy.board.clues) / 3)
    assert medium.opening
    for result in (hard, expert):
        assert len(result.opening) <= (2 if side == 10 else 1)
        assert sum(not clue.area for clue in result.board.clues) >= 0.4 * len(result.board.clues)


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize("side", [5, 6, 8])
def test_a_hard_board_needs_more_than_only_reach(game, side):
    rng = Random(1)
    for _ in range(4):
        assert generate(Recipe(game, side, side, Difficulty.HARD), rng).result.hardest in ("shared_cells", "area_count")


def test_a_big_board_can_be_symmetric():
    assert is_symmetric(generate(Recipe(Game.SHIKAKU, 20, 15, symmetric=True), Random(1)).board)


def test_a_seed_gives_one_board():
    recipe = Recipe(Game.PATCHES, 7, 7, Difficulty.MEDIUM, True)
    assert generate(recipe, Random(1)).code == generate(recipe, Random(1)).code != generate(recipe, Random(2)).code


def test_the_generator_stops_when_told():
    with pytest.raises(OutOfBudget):
        generate(Recipe(Game.PATCHES, 10, 10, Difficulty.EXPERT), Random(1), Budget(5, clock=count().__next__))
    with pytest.raises(BoardError, match="at least 4"):
        Recipe(Game.SHIKAKU, 2, 9)
