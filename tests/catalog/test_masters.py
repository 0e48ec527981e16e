import io
import json
from random import Random

import pytest
from django.core.management import call_command

from puzzles import catalog, intake, shipped
from puzzles.engine.board import Game
from puzzles.engine.code import decode
from puzzles.engine.generator.masters import make_master, shortcoming
from puzzles.engine.solver import solve
from puzzles.engine.symmetry import is_symmetric
from puzzles.models import CatalogEntry, Frozen, State
from tests.making import approved
from tests.play.admin.visiting import as_user

CODES = [code for _, code in shipped.read_collection("masters")]


def test_the_shipped_masters_rise_and_are_half_of_each_game():
    boards = list(map(decode, CODES))
    assert [board.game for board in boards] == list(Game) * 50
    assert [board.width for board in boards] == [side for side in (8, 9, 10, 12, 14) for _ in range(20)]
    assert all(map(is_symmetric, boards))


@pytest.mark.parametrize("step", [10, pytest.param(1, marks=pytest.mark.slow)])
def test_each_stalls_four_times_and_has_hints_that_can_be_followed(step):
    for board in map(decode, CODES[::step]):
        assert shortcoming(board) == ""
        assert sum(wave[0].technique in ("area_count", "look_ahead") for wave in solve(board).waves) >= 4


def test_a_new_one_can_be_made():
    assert shortcoming(make_master(Game.PATCHES, 8, 4, Random(1)).board) == ""


def test_editors_add_only_boards_that_are_masters_and_an_export_carries_them(editor, guest_api, tmp_path):
    plain, master = approved(1), intake.admit(CODES[1], state=State.APPROVED)
    for board in (plain, master):
        as_user(editor).post("/admin/puzzles/board/", {"action": "master", "_selected_action": board.pk})
    assert guest_api.get("masters/1/").json()["board"]["code"] == CODES[1]
    assert [board["number"] for board in guest_api.get("masters/").json()["boards"]] == [1]
    with pytest.raises(Frozen, match="must stall"):
        catalog.add(plain, collection="masters")

    call_command("export_boards", "masters", stdout=(exported := io.StringIO()))
    line = {key: json.loads(exported.getvalue())[key] for key in ("collection", "number")} | {"code": CODES[2]}
    (file := tmp_path / "masters.jsonl").write_text(json.dumps(line))
    call_command("import_boards", str(file), stdout=io.StringIO(), stderr=io.StringIO())
    assert str(CatalogEntry.objects.get(board__code=CODES[2])) == "Masters No. 2"
