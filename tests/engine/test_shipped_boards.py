from collections import Counter
from functools import cache
from itertools import groupby

import pytest

from puzzles.engine.code import fingerprint
from puzzles.engine.proof import prove
from puzzles.engine.symmetry import is_symmetric
from puzzles.selection import PLANS, select
from puzzles.shipped import read_collection


@cache
def proven(name):
    return [prove(code) for _, code in read_collection(name)]


@pytest.mark.parametrize(("name", "total", "symmetric"), [("catalog", 800, 0.9), ("library", 2000, 0.7)])
@pytest.mark.thorough
def test_a_collection_has_the_figures_of_boards_set_by_people(name, total, symmetric):
    boards = proven(name)
    areas = [patch.area for board in boards for patch in board.solution]
    assert [number for number, _ in read_collection(name)] == list(range(1, total + 1))
    assert len({fingerprint(board.board) for board in boards}) == total
    assert sum(is_symmetric(board.board) for board in boards) >= symmetric * total
    assert min(areas) == 2
    assert areas.count(2) <= len(areas) / 4
    assert 4.5 <= sum(areas) / len(areas) <= 7


def test_the_catalog_has_its_sizes_and_grades():
    kinds = Counter((board.board.game, board.board.size, board.difficulty) for board in proven("catalog"))
    counts = {"easy": 60, "medium": 70, "hard": 70}
    assert kinds == {("patches", f"{n}×{n}", grade): counts[grade] for n in (6, 7, 8, 10) for grade in counts}


def test_the_library_runs_in_blocks_by_size_and_then_by_score():
    blocks = {size: list(block) for size, block in groupby(proven("library"), lambda board: board.board.size)}
    assert list(blocks) == ["7×7", "8×8", "10×10", "12×12", "14×14", "15×15", "18×12", "20×15"]
    for block in blocks.values():
        scores = [board.result.score for board in block]
        assert (len(block), {board.board.game for board in block}) == (250, {"shikaku"})
        assert scores == sorted(scores)
        assert block[0].difficulty == "easy"
        assert {board.difficulty for board in block[-10:]} <= {"hard", "expert"}


@pytest.mark.parametrize("name", PLANS)
def test_selection_keeps_a_few_of_many_and_repeats_itself(name):
    plan = PLANS[name]._replace(sizes=((6, 6),), counts=(5, 5))
    first, second = (select(plan, "seed", lambda recipes, _: recipes) for _ in range(2))
    assert Counter(board.difficulty for board in first) == {"easy": 5, "medium": 5}
    assert [board.code for board in first] == [board.code for board in second]
