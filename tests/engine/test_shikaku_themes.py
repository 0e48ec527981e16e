"""The Shikaku setter. Each title is checked here from the clues alone, by other means than drew them."""

import cmath
import math
from collections import Counter
from functools import cache
from itertools import pairwise, product
from random import Random
from statistics import mean

import pytest

from puzzles.engine.board import Board, Clue, Game
from puzzles.engine.budget import NO_TIME_LIMIT, Budget, OutOfBudget
from puzzles.engine.generator import Recipe, Unreachable
from puzzles.engine.generator.sketch import Stuck
from puzzles.engine.generator.targets import target_for
from puzzles.engine.grading import DIFFICULTIES
from puzzles.engine.proof import prove
from puzzles.engine.steps import Technique
from puzzles.engine.symmetry import is_symmetric
from puzzles.engine.themes import set_board, themes_for, title_of
from puzzles.engine.themes.shikaku import draw, figures_for
from puzzles.engine.themes.shikaku_repair import number
from puzzles.engine.themes.shikaku_table import FIGURES
from tests.engine import brute_force

EASY, MEDIUM, HARD, EXPERT = DIFFICULTIES


def shikaku(side, difficulty=None, height=None, **more):
    return Recipe(Game.SHIKAKU, side, height or side, difficulty, **more)


WEEK = [*(shikaku(side, MEDIUM) for side in (7, 8, 9, 10)), *(shikaku(side, HARD) for side in (10, 12, 14))]
GIANTS = [shikaku(25), shikaku(30)]
SIZES = [shikaku(6, MEDIUM), *WEEK, shikaku(20, MEDIUM, 15), *GIANTS]


def places(board):
    """Give each clue as a complex number, in cells from the middle of the board."""
    return {complex(clue.col - (board.width - 1) / 2, clue.row - (board.height - 1) / 2) for clue in board.clues}


def touching(place, drawn):
    return {other for other in drawn if 0 < abs(other - place) < 2}


def clusters(drawn):
    left = set(drawn)
    while left:
        cluster = edge = {left.pop()}
        while edge := set().union(*(touching(place, left) for place in edge)):
            cluster, left = cluster | edge, left - edge
        yield sorted(cluster, key=lambda place: (place.real, place.imag))


def mirrored(drawn):
    return {-place.conjugate() for place in drawn} == drawn


def turns(drawn):
    return {place * 1j for place in drawn} == drawn


def diamond_about(middle, drawn):
    counts = Counter(int(abs((place - middle).real) + abs((place - middle).imag)) for place in drawn)
    return any(radius >= 2 and count >= 4 * radius for radius, count in counts.items())


def four_diamonds(drawn):
    middles = (complex(x / 2, y / 2) for x, y in product(range(3, 27), repeat=2))
    return any(all(diamond_about(m, drawn) for m in (at, -at, at.conjugate(), -at.conjugate())) for at in middles)


def frame(drawn):
    def wall(along):
        return sum(place.real == max(other.real for other in along) for place in along) >= 3

    # Lone clues may stand outside the frame, so peel the board until four walls show.
    while len(drawn) >= 8:
        if all(wall({place * 1j**turn for place in drawn}) for turn in range(4)):
            return True
        right, foot = max(place.real for place in drawn), max(place.imag for place in drawn)
        outside = {place for place in drawn if abs(place.real) == right}
        drawn = drawn - (outside if len(outside) < 6 else {place for place in drawn if abs(place.imag) == foot})
    return False


def ring(drawn):
    """Eight clues or more lie on one circle, with no wide gap between them."""
    for tenths in range(15, 150):
        angles = sorted(cmath.phase(place) for place in drawn if abs(abs(place) - tenths / 10) <= 0.75)
        if len(angles) >= 8 and all(b - a < 1.2 for a, b in pairwise([*angles, angles[0] + math.tau])):
            return True
    return False


def slants(drawn):
    for step in (1 + 1j, 1 - 1j):
        runs = [place for place in drawn if place + step in drawn and place - step not in drawn]
        if len(runs) >= 2 and sum(bool({place + step, place - step} & drawn) for place in drawn) >= 0.7 * len(drawn):
            return True
    return False


def in_columns(drawn):
    counts = Counter(place.real for place in drawn)
    return len(counts) >= 2 and min(counts.values()) >= 3 and not any(x + 1 in counts for x in counts)


def chevron(drawn):
    tips = [place for place in drawn if 0 <= place.real < 1]
    return mirrored(drawn) and any({tip + step, tip + 2 * step} <= drawn for tip in tips for step in (1 + 1j, 1 - 1j))


def zigzags(drawn):
    def is_wave(line):
        steps = [after - before for before, after in pairwise(line)]
        return len(line) >= 7 and set(steps) == {1 + 1j, 1 - 1j}

    return all(map(is_wave, clusters(drawn)))


def knights(drawn):
    """Clues lie a knight's move apart in parallel lines, and none touch."""
    moves = (2 + 1j, 2 - 1j, 1 + 2j, 1 - 2j)
    lined_up = max(sum(bool({place + move, place - move} & drawn) for place in drawn) for move in moves)
    return lined_up >= 0.7 * len(drawn) and not any(touching(place, drawn) for place in drawn)


def each_cluster(size, test=lambda *cluster: True):
    return lambda drawn: all(len(cluster) == size and test(*cluster) for cluster in clusters(drawn))


TRUTHS = {
    "diamond cut-gem": lambda drawn: diamond_about(0, drawn),
    "four-diamonds": four_diamonds,
    "framed cloister": frame,
    "in-the-round stone-circle": ring,
    "on-the-bias slanting-rain twill": slants,
    "x-marks-the-spot cross-stitch": lambda drawn: sum(abs(at.real) == abs(at.imag) for at in drawn) >= 8,
    "crossroads compass": lambda drawn: sum(at.real * at.imag == 0 for at in drawn) >= max(8, len(drawn) * 2 // 3),
    "pillars": in_columns,
    "furrows": lambda drawn: in_columns({place * 1j for place in drawn}),
    "chevron wild-geese": chevron,
    "zigzag peaks-and-valleys": zigzags,
    "knights-move orchard": knights,
    "pinwheel windmill carousel": lambda drawn: turns(drawn) and not mirrored(drawn),
    "butterfly folded inkblot": mirrored,
    "kaleidoscope rosette": lambda drawn: turns(drawn) and mirrored(drawn),
    "in-pairs dance-partners": each_cluster(2),
    "trios stitches": each_cluster(3, lambda a, b, c: b - a == c - b),
    "brackets elbows": each_cluster(3, lambda a, b, c: max(abs(a - b), abs(b - c), abs(a - c)) < 2),
}
TRUTH_OF = {key: truth for keys, truth in TRUTHS.items() for key in keys.split()}


@cache
def made(recipe, theme):
    return set_board(recipe, Random(f"{recipe} {theme}"), theme=theme)


def assert_sound(themed, recipe):
    proven = prove(themed.proven.code)
    assert proven.result.is_guess_free
    assert proven.board.game is Game.SHIKAKU
    assert proven.board.size == f"{recipe.width}×{recipe.height}"
    assert recipe.difficulty in (None, proven.difficulty)
    assert min(clue.area for clue in proven.board.clues) >= 2
    assert TRUTH_OF[themed.title](places(proven.board))
    if recipe.difficulty is HARD:
        assert proven.result.hardest.rank > Technique.ONLY_REACH.rank


@pytest.mark.parametrize("recipe", SIZES, ids=str)
@pytest.mark.thorough
def test_every_theme_gives_a_sound_board_that_is_true_to_its_title(recipe):
    for theme in themes_for(recipe):
        assert made(recipe, theme).theme == theme
        assert_sound(made(recipe, theme), recipe)


@pytest.mark.parametrize("side", range(6, 31))
def test_every_figure_is_true_to_its_titles_at_every_size(side):
    rng = Random(side)
    for recipe in (shikaku(side), shikaku(side, height=max(6, side * 3 // 4))):
        for figure in figures_for(recipe):
            drawings = filter(None, (draw(figure, recipe.width, recipe.height, rng) for _ in range(2000)))
            for _ in range(3 if side < 15 else 1):
                blank = next(drawings, None)
                assert blank, (figure.titles, recipe)
                assert all(TRUTH_OF[key](places(blank)) for key in figure.titles), (figure.titles, blank)
                assert is_symmetric(blank) or not figure.has_half_turn


def test_no_title_is_true_of_clues_that_draw_nothing():
    cells = [(0, 1), (0, 2), (1, 6), (2, 0), (2, 4), (3, 3), (4, 6), (5, 1), (6, 3), (6, 4)]
    scattered = places(Board(7, 7, tuple(Clue(*cell) for cell in cells)))
    assert [keys for keys, truth in TRUTHS.items() if truth(scattered)] == []


def test_every_title_has_words():
    assert all(title_of(key) for figure in FIGURES for key in figure.titles)


def test_a_search_that_shares_nothing_with_the_solver_finds_one_solution():
    for theme in themes_for(WEEK[0]):
        assert len(list(brute_force.solutions(made(WEEK[0], theme).proven.board))) == 1


@pytest.mark.parametrize("recipe", WEEK, ids=str)
def test_a_daily_can_avoid_the_themes_of_the_six_days_to_either_side(recipe):
    *taken, left = themes_for(recipe)
    assert len(taken) >= 12
    assert set_board(recipe, Random(1), avoid=taken).theme == left


def test_dailies_have_the_proportions_of_published_boards():
    boards = [made(recipe, theme).proven.board for recipe in WEEK for theme in themes_for(recipe)]
    areas = [clue.area for board in boards for clue in board.clues]
    assert 0.6 < mean(map(is_symmetric, boards)) < 0.85
    assert 5.1 < mean(areas) < 6.1
    assert 0.12 < areas.count(2) / len(areas) < 0.2


@pytest.mark.parametrize("recipe", GIANTS, ids=str)
def test_a_giant_is_symmetric_and_has_large_patches(recipe):
    for theme in themes_for(recipe):
        board = made(recipe, theme).proven.board
        assert is_symmetric(board)
        assert sum(clue.area >= 24 for clue in board.clues) >= 3


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("side", [7, 14, 25])
def test_every_difficulty_is_reached(side, difficulty):
    recipe = shikaku(side, difficulty)
    themed = set_board(recipe, Random(2))
    assert themed.proven.difficulty is difficulty
    if themed.theme:
        assert_sound(themed, recipe)


def test_a_symmetric_recipe_is_offered_only_symmetric_themes():
    recipe = shikaku(8, symmetric=True)
    assert all(is_symmetric(made(recipe, theme).proven.board) for theme in themes_for(recipe))


def test_the_same_seed_gives_the_same_board_and_other_seeds_others():
    codes = [set_board(WEEK[3], Random(seed), theme="diamond").proven.code for seed in (1, 1, 2, 3, 4)]
    assert codes[0] == codes[1]
    assert len(set(codes)) == 4


def test_a_board_too_small_for_a_figure_is_plain():
    assert set_board(shikaku(5, EASY), Random(1)).title == ""


def test_a_theme_that_is_not_offered_is_refused():
    with pytest.raises(Unreachable, match="one-shape"):
        set_board(WEEK[0], Random(1), theme="one-shape")


def test_a_figure_that_cannot_be_tiled_is_given_up():
    hemmed_in = Board(4, 4, (Clue(0, 0), Clue(0, 1), Clue(1, 0), Clue(3, 3)))
    with pytest.raises(Stuck):
        number(hemmed_in, target_for(Game.SHIKAKU, 16, None, Random(1)), Random(1), NO_TIME_LIMIT)


def test_the_setter_stops_when_its_budget_is_spent():
    with pytest.raises(OutOfBudget):
        set_board(GIANTS[1], Random(1), Budget(50, clock=iter(range(10**6)).__next__, wall_seconds=math.inf))
