"""No route solves a board that is in play."""

import json
from datetime import timedelta

import pytest

from puzzles.engine.code import decode, encode
from puzzles.engine.symmetry import images
from tests.groups.friends import code_of
from tests.making import Api, fresh_code
from tests.races.racers import running, wait

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]

ROUTES = ["solution/", "hint/", "check/", "make-unique/", "analyse/", "walks/", "review/"]


def ask(api, route, code):
    moves = [{"do": "place", "at": 2000, "add": [[0, 0, 1, 1]]}]
    return api.post(route, {"code": code, "text": code, "codes": [code], "patches": [], "moves": moves, "elapsed": 9})


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("mode", ["race", "run"])
def test_a_fresh_board_is_kept_from_everyone_until_the_end(clock, route, mode):
    if mode == "race":
        code = running(clock, "Otter", minutes=1)[0].read("board/")["board"]["code"]
    else:
        code = Api().post("clock/runs/", {"pace": "standard"}).json()["board"]["code"]
    for copy in {code, *map(encode, images(decode(code)))}:
        assert code_of(ask(Api(), route, copy)) == (409, "in_play")
    wait(clock, 63)
    assert ask(Api(), route, code).status_code == 200


def test_a_numbered_board_is_kept_only_from_its_racers_even_if_they_step_out(clock, entries):
    host, otter, _ = running(clock, None, "Otter", "Heron", numbers=[1])
    code = entries[0].board.code
    otter.act("leave")
    assert [ask(api, "solution/", code).status_code for api in (otter, host, Api())] == [409, 200, 200]
    host.act("end")
    assert ask(otter, "solution/", code).status_code == 200


def test_neither_a_batch_of_walks_nor_a_booklet_carries_it(guest_api, client):
    code = guest_api.post("clock/runs/", {"pace": "standard"}).json()["board"]["code"]
    walks = guest_api.post("walks/", {"codes": [fresh_code(1), code]}).json()["walks"]
    assert [walk["code"] for walk in walks] == [fresh_code(1)]
    form = {"collection": "own", "answers": "on", "boards": json.dumps([{"code": code, "title": "", "setter": ""}])}
    assert "in a race or a timed run" in client.post("/booklet/sheets/", form).text


@pytest.mark.parametrize("quits", [True, False])
def test_a_run_that_has_ended_says_how_and_stays_ended(guest_api, clock, quits):
    path = f"clock/runs/{guest_api.post('clock/runs/', {'pace': 'standard'}).json()['id']}/"
    wait(clock, 30 if quits else 70)
    guest_api.post(f"{path}end/", {}) if quits else guest_api.get(path)
    clock.shift(timedelta(seconds=-25))
    assert guest_api.get(path).json().items() >= {"finished": True, "quit": quits, "remaining_ms": 0}.items()
    assert guest_api.get("clock/records/").json()["active"] is None
