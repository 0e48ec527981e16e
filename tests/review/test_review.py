"""A review finds exactly the stops, pauses and mistakes that a solve was built with."""

from random import Random

import pytest

from play.review import placements as placing
from play.review.placements import History
from play.review.review import review
from play.saves.moves import replay
from puzzles import isolation, solver_api
from puzzles.engine.board import Patch
from puzzles.engine.budget import NO_TIME_LIMIT, OutOfBudget
from puzzles.engine.code import decode
from puzzles.shipped import read_collection
from tests.making import AMBIGUOUS, TINY, Api, fresh_code
from tests.solves import OPENED, Solving, human_solve

pytestmark = pytest.mark.django_db
CODE = fresh_code("review", 7, "medium")


@pytest.fixture
def solving():
    return Solving(CODE)


def ask(body):
    response = Api().post("review/", body)
    assert response.status_code == 200, response.content
    return response.json()


def stops_in(found):
    return [(stop["placement"], stop["ms"]) for stop in found["stops"]]


def with_a_stop(solving, pause=0, *, marked=False):
    """19 s before the fourth patch, and a pause before the seventh."""
    order = solving.order
    solving.place(order[:3]).place(order[3:4], 19).place(order[4:6])
    return solving.away(pause, marked=marked).place(order[6:])


@pytest.mark.parametrize("more", [{}, {"opened": OPENED}])
def test_a_guest_gets_each_placement_and_the_one_stop(solving, more):
    found = ask(with_a_stop(solving).body(**more))
    assert [Patch(*one["patch"]) for one in found["placements"]] == solving.order
    assert [one["spent_ms"] for one in found["placements"]] == [2000] * 3 + [19_000] + [2000] * (len(solving.order) - 4)
    assert all(one["right"] and one["technique"] for one in found["placements"])
    assert found["longest"] == 3
    assert stops_in(found) == [(3, 19_000)]
    assert Patch(*found["stops"][0]["steps"][-1]["placed"]) == solving.order[3]
    assert found["exact"]
    assert found["mistakes"] == found["hints"] == []


def test_an_even_solve_has_no_stop_however_slow(solving):
    assert ask(solving.place(solving.order, 20).body())["stops"] == []


@pytest.mark.parametrize("pause", [8, 40, 86_400])
def test_a_marked_pause_is_never_a_stop(solving, pause):
    found = ask(with_a_stop(solving, pause, marked=True).body(opened=OPENED))
    assert stops_in(found) == [(3, 19_000)]
    assert found["placements"][6]["spent_ms"] == 2000
    assert found["exact"]


@pytest.mark.parametrize("more", [{}, {"opened": OPENED}])
@pytest.mark.parametrize("jump", [600, -3600])
def test_an_old_saves_long_break_or_a_jump_of_the_clock_is_left_out(solving, jump, more):
    found = ask(with_a_stop(solving, jump).body(**more))
    assert stops_in(found) == [(3, 19_000)]
    assert not found["exact"]
    assert 0 <= found["placements"][6]["spent_ms"] <= 2000


@pytest.mark.parametrize("more", [{}, {"opened": OPENED}])
def test_an_old_save_whose_pause_could_be_either_gap_names_no_stop(solving, more):
    found = ask(with_a_stop(solving, 25).body(**more))
    assert found["stops"] == []
    assert not found["exact"]
    assert sum(one["spent_ms"] for one in found["placements"]) <= solving.elapsed


def test_the_minutes_before_the_timer_pauses_by_itself_are_no_stop(solving):
    solving.place(solving.order[:2]).away(900, marked=True).place(solving.order[2:3], 302).place(solving.order[3:])
    found = ask(solving.body(opened=OPENED))
    assert found["stops"] == []
    assert not found["exact"]


def test_a_slow_start_cannot_hide_an_old_saves_pause(solving):
    solving.place(solving.order[:1], 30).place(solving.order[1:4]).away(20, marked=False).place(solving.order[4:])
    assert stops_in(ask(solving.body(opened=OPENED))) == [(0, 10_000)]


def test_a_wrong_patch_is_found_where_it_was_first_put_down(solving):
    wrong, right = solving.wrong_patch(2)
    solving.place([*solving.order[:2], wrong]).do("undo", 25).do("redo").do("remove", remove=[wrong])
    found = ask(solving.place([wrong]).do("undo").place(solving.order[2:]).body())
    assert found["mistakes"] == [{"placement": 2, "removed": 3, "stood_ms": 25_000, "instead": list(right)}]
    assert [index for index, one in enumerate(found["placements"]) if not one["right"]] == [2, 3]
    assert found["placements"][2]["technique"] is None
    [stop] = found["stops"]
    assert stop["move"] == 3
    assert stop["wrong"] == [list(wrong)]
    assert Patch(*stop["steps"][-1]["placed"]) in solving.order[2:]


def test_the_costliest_mistake_comes_with_the_reasons_for_the_right_patch(solving):
    wrong, right = solving.wrong_patch(0)
    before = [patch for patch in solving.order if patch != right and not set(patch.cells()) & set(wrong.cells())]
    solving.place([*before, wrong]).do("undo", 9).place([patch for patch in solving.order if patch not in before])
    correction = ask(solving.body())["correction"]
    assert correction["move"] == len(before)
    assert Patch(*correction["steps"][-1]["placed"]) == right


def test_clear_undo_marks_and_a_checkpoint_place_nothing(solving):
    order = solving.order
    solving.place(order[:3]).do("clear", 0.5, remove=order[:3]).do("undo", 0.5).do("mark", 0.5, mark=[(0, 0, 0)])
    solving.do("remove", 0.5, remove=order[:1]).do("clear", 0.5, add=order[:1]).do("check", 0.5).place(order[3:])
    found = ask(solving.body())
    assert [Patch(*one["patch"]) for one in found["placements"]] == order
    assert found["placements"][3]["spent_ms"] == 5000
    assert found["mistakes"] == []


def test_a_patch_that_the_next_stroke_grows_is_no_mistake():
    solving = Solving(TINY).place([(0, 0, 1, 2)]).do("place", add=[(0, 0, 1, 3)], remove=[(0, 0, 1, 2)])
    assert ask(solving.place([(1, 0, 1, 3)]).body())["mistakes"] == []


def test_either_solution_of_an_ambiguous_board_is_right():
    across, down = [(0, 0, 1, 2), (1, 0, 1, 2)], [(0, 0, 2, 1), (0, 1, 2, 1)]
    found = ask(Solving(AMBIGUOUS).place(across[:1]).do("undo").place(down).body())
    assert [one["right"] for one in found["placements"]] == [True] * 3
    assert found["placements"][0]["technique"] is None


def test_praise_is_for_a_hard_patch_found_without_a_hint(solving):
    found = ask(solving.place(solving.order).body())
    assert found["praise"]["technique"] != "only_fit"
    assert found["praise"]["steps"][-1]["placed"] == found["placements"][found["praise"]["placement"]]["patch"]
    hinted = Solving(CODE)
    for patch in hinted.order:
        hinted.do("hint", 1).place([patch], 1)
    found = ask(hinted.body())
    assert found["praise"] is None
    assert found["hints"] == list(range(0, len(hinted.moves), 2))


@pytest.mark.parametrize("seed", range(4))
def test_the_last_patches_get_no_praise(seed):
    solving = Solving(fresh_code(f"praise {seed}"))
    for patch in solving.order[:-2]:
        solving.do("hint", add=[patch])
    assert ask(solving.place(solving.order[-2:], 1).body())["praise"] is None


@pytest.mark.parametrize("seed", range(4))
def test_any_log_is_followed_as_replay_follows_it(seed):
    random, solving = Random(seed), Solving(CODE)
    patches = [*solving.order, solving.wrong_patch(0)[0], (0, 0, 7, 7)]
    for _ in range(120):
        kind = random.choice(["place", "place", "clear", "undo", "undo", "redo", "resume"])
        effects = {"add": random.sample(patches, 1), "remove": random.sample(patches, 3)}
        solving.do(kind, random.choice([0, 1, 2, 30]), **(effects if kind in ("place", "clear") else {}))
        solving.away(random.choice([0, 0, 0, 50, -50]), marked=False)
    history = History(solving.board, solving.body(), None)
    for count in range(len(solving.moves)):
        assert sorted(history.board_before(count)) == replay(solving.board, solving.moves[:count]).patches
    assert 0 <= ask(solving.body())["times_ms"][-1] <= solving.elapsed


def test_a_technique_is_judged_from_the_players_own_position(solving):
    first = ask(Solving(CODE).place(solving.order[::-1]).body())["placements"][0]
    last = ask(solving.place(solving.order).body())["placements"][-1]
    assert first["patch"] == last["patch"]
    assert first["technique"] != last["technique"]


def test_a_child_process_gives_the_same_review(monkeypatch):
    body = human_solve(read_collection("library")[719][1], Random(1)).body()
    here = ask(body)
    monkeypatch.setattr(isolation, "_SECONDS_HERE", -1)
    assert here["stops"]
    assert ask(body) == here


def test_a_board_too_costly_to_explain_keeps_its_stops(solving):
    def without_reasons(question, **arguments):
        if question is solver_api.ready or arguments["techniques"]:
            raise OutOfBudget
        return question(NO_TIME_LIMIT, **arguments)

    found = review(decode(CODE), with_a_stop(solving).body(), without_reasons)
    assert not found["explained"]
    assert stops_in(found) == [(3, 19_000)]
    assert found["stops"][0]["steps"] == []


def test_an_empty_log_has_nothing_to_say(solving):
    found = ask(solving.body())
    assert found["placements"] == []
    assert found["longest"] is None


@pytest.mark.parametrize(
    ("change", "status", "says"),
    [
        ({"code": "nonsense"}, 400, "code"),
        ({"moves": "many"}, 400, "must be a list"),
        ({"moves": [{"do": "place", "at": 1, "add": [[6, 6, 2, 2]]}]}, 400, "Move 1"),
        ({"moves": [{"do": "undo", "at": 1}] * 10_001}, 413, "10,000 moves"),
        ({"elapsed": -1}, 400, "elapsed"),
    ],
)
def test_bad_input_is_refused_by_name(solving, change, status, says):
    response = Api().post("review/", solving.body() | change)
    assert response.status_code == status
    assert says in response.json()["detail"]


def test_endless_undoing_of_a_clear_is_refused(solving, monkeypatch):
    monkeypatch.setattr(placing, "MOST_CHANGES", 30)
    solving.place(solving.order[:8]).do("clear", remove=solving.order[:8]).do("undo").do("redo")
    assert "up to 30 patches" in Api().post("review/", solving.body()).json()["detail"]
