from itertools import islice, pairwise
from random import Random

import pytest

from puzzles.engine import techniques
from puzzles.engine.board import Game
from puzzles.engine.budget import NO_TIME_LIMIT
from puzzles.engine.code import decode
from puzzles.engine.solver import solve
from puzzles.engine.steps import Technique
from puzzles.engine.symmetry import images
from puzzles.practice.dealing import deal, origin_of, shipped_lines
from puzzles.practice.levels import RULES
from puzzles.practice.making import positions_for
from puzzles.practice.positions import LEVELS, TECHNIQUES, TOPICS, PracticePosition, Topic, with_given
from tests.engine.brute_force import cells_of
from tests.engine.reasons import beside, candidates, check_reasons, give
from tests.tools import ROOT


def shipped(topic):
    return [PracticePosition.read(line) for line in shipped_lines()[str(topic)]]


def numbered_boards():
    lines = [line for name in ("catalog", "library") for line in (ROOT / f"puzzles/data/{name}.txt").open()]
    return [decode(line.split()[1]) for line in lines]


def settled_by(hardest, board, given):
    """The clues left with one patch by the techniques up to `hardest`, worked out with plain sets and no solver."""
    covered = set().union(*map(cells_of, given))
    free = cells_of((0, 0, board.height, board.width)) - covered
    left = {clue: [c for c in found if not c & covered] for clue, found in candidates(board).items() if clue in free}
    before = None
    while left != before and all(len(found) > 1 for found in left.values()):
        before = left
        for narrow in (only_reach, shared_cells, area_count)[: hardest.rank]:
            left = narrow(left, free)
    return [clue for clue, found in left.items() if len(found) == 1]


def only_reach(left, free):
    for cell in free:
        if len(owners := [clue for clue, found in left.items() if any(cell in c for c in found)]) == 1:
            left = left | {owners[0]: [c for c in left[owners[0]] if cell in c]}
    return left


def shared_cells(left, _free):
    for clue in left:
        left = give(left, clue, {cell for cell in left[clue][0] if all(cell in c for c in left[clue])})
    return left


def area_count(left, free):
    for clue in left:
        region = {clue}
        while more := beside(region) & free - region:
            region |= more
        sizes = [set(map(len, left[other])) for other in left if other != clue and other in region]
        if all(len(size) == 1 for size in sizes):
            left = left | {clue: [c for c in left[clue] if len(c) == len(region) - sum(map(max, sizes))]}
    return left


def assert_needs(topic, board, given):
    result = solve(board)
    assert result.is_guess_free
    assert board.game is topic.game
    start = with_given(board, result.covers[0], given)
    assert len(start.open) in RULES[topic.level].open_clues
    easier, enough = start.copy(), start.copy()
    techniques.deduce(easier, NO_TIME_LIMIT, techniques.FINDERS[: topic.technique.rank])
    techniques.deduce(enough, NO_TIME_LIMIT, techniques.up_to(topic.technique))
    assert easier.open == start.open != enough.open


@pytest.mark.parametrize("topic", TOPICS, ids=str)
def test_the_solver_confirms_every_shipped_position(topic):
    positions = shipped(topic)
    assert len({position.board for position in positions}) == len(positions) >= 20
    for position in positions:
        assert_needs(topic, *position)


@pytest.mark.parametrize("topic", TOPICS, ids=str)
def test_an_independent_check_confirms_what_is_dealt(topic):
    for number in Random(str(topic)).sample(range(10_000), 2):
        board, given, answers, reasons = deal(topic, number)
        solution = solve(board).solutions[0]
        assert sorted([*given, *answers]) == sorted(solution)
        assert_needs(topic, board, map(solution.index, given))
        if topic.technique.rank:
            assert not settled_by(list(Technique)[topic.technique.rank - 1], board, given)
        if topic.technique is not Technique.LOOK_AHEAD:
            assert settled_by(topic.technique, board, given)
        assert reasons
        for steps in reasons:
            check_reasons(board, given, steps)
            assert steps[-1].placed in answers
            hardest = max(step.technique.rank for step in steps)
            # Shared cells may be joined to the step before them, which then has their box.
            is_joined = topic.technique is Technique.SHARED_CELLS and any(step.boxes for step in steps)
            assert hardest == topic.technique.rank or (is_joined and hardest < topic.technique.rank)


def test_each_level_leaves_more_clues_open_than_the_last():
    assert all(max(RULES[low].open_clues) < min(RULES[high].open_clues) for low, high in pairwise(LEVELS))


@pytest.mark.parametrize("technique", TECHNIQUES[Game.PATCHES])
def test_one_shipped_position_leads_to_many(technique):
    topic = Topic(Game.PATCHES, technique, 2)
    dealt = [deal(topic, lap * 8 * len(shipped(topic))) for lap in range(6)]
    assert len({origin_of(topic, lap * 8 * len(shipped(topic))) for lap in range(6)}) == 1
    assert len({one.board for one in dealt}) == 6
    open_clues = [[c for c in one.board.clues if any(patch.holds(*c[:2]) for patch in one.answers)] for one in dealt]
    assert len(set(map(tuple, open_clues))) > 2


def test_no_position_is_on_a_numbered_board():
    numbered = set(numbered_boards())
    assert not any(numbered.intersection(images(position.board)) for topic in TOPICS for position in shipped(topic))


def test_new_positions_need_their_technique_and_follow_their_seed():
    sources = [solve(board) for board in numbered_boards()[:200]]
    topic = Topic(Game.PATCHES, Technique.SHARED_CELLS, 1)
    made, again = (list(islice(positions_for(topic, sources, Random(1)), 2)) for _ in range(2))
    assert made == again
    for position in made:
        assert_needs(topic, *position)
        assert PracticePosition.read(str(position)) == position
