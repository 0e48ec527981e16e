"""A whole giant passes every limit between the pool and a credited solve."""

import pytest

from play.models import Solve
from puzzles import intake, solver_api
from puzzles.engine.budget import Budget
from puzzles.engine.proof import prove
from puzzles.isolation import _MEMORY_HERE
from tests.making import EXPERT_30, Api, placing, save_of

pytestmark = pytest.mark.django_db

PROVEN = prove(EXPERT_30)
EVERY_MARK = [
    [row, col, clue]
    for clue, patch in enumerate(PROVEN.solution)
    for row in range(patch.row, patch.row + patch.height)
    for col in range(patch.col, patch.col + patch.width)
]


def test_a_stocked_giant_is_dealt_and_its_link_opens(guest_api, client):
    intake.stock([EXPERT_30])
    wish = {"game": "shikaku", "width": 30, "height": 30, "difficulty": "expert"}
    assert guest_api.post("unlimited/", wish).json()["board"]["code"] == EXPERT_30
    assert "Another 30×30" in client.get(f"/b/{EXPERT_30}/").text


def test_the_giants_are_named_among_the_offers(guest_api):
    wish = {"game": "patches", "width": 30, "height": 30, "difficulty": "easy"}
    assert "20×15, 25×25, 30×30" in guest_api.post("unlimited/", wish).json()["detail"]


def test_a_giant_marked_cell_by_cell_and_cleared_five_times_syncs_and_is_credited(api, user):
    marking = [{"do": "mark", "at": 1000, "mark": [mark]} for mark in EVERY_MARK]
    moves = [*marking, {"do": "clear", "at": 1000, "unmark": EVERY_MARK}] * 5 + placing(PROVEN.solution)
    api.sync(save_of(EXPERT_30, moves, mode="unlimited", difficulty="expert", elapsed=5 * 3_600_000))
    assert Solve.objects.count() == 1
    assert Api(user).sync()["saves"][0]["save"]["logs"][0]["moves"] == moves


def test_check_finds_one_wrong_mark_among_nine_hundred(guest_api):
    wrong = [*EVERY_MARK[0][:2], 100]
    work = {"code": EXPERT_30, "patches": [], "marks": [wrong, *EVERY_MARK[1:]]}
    assert guest_api.post("check/", work).json() == {"wrong": [], "wrong_marks": [wrong]}


@pytest.mark.thorough
def test_hints_solve_a_giant_within_the_memory_of_a_web_process():
    patches = []
    for _ in PROVEN.solution:
        hint = solver_api.hint(Budget(memory=_MEMORY_HERE), EXPERT_30, patches, [])
        assert hint["steps"][-1]["technique"] != "guess"
        patches.append(hint["patch"])
    assert sorted(map(tuple, patches)) == sorted(PROVEN.solution)
