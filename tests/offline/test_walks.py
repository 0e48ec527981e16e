"""What a device fetches for help with no network, and the help that the real script gives from it."""

import json
import subprocess
from collections import Counter
from datetime import timedelta
from random import Random
from types import SimpleNamespace

import pytest

from frontend import rates
from play.learn.lessons import LESSONS
from play.offline import api as offline
from puzzles import dailies, isolation, pools, solver_api
from puzzles.engine.board import Board, Clue, Game, Patch
from puzzles.engine.budget import NO_TIME_LIMIT
from puzzles.engine.code import decode, encode
from puzzles.engine.generator import Recipe, generate
from puzzles.engine.grading import Difficulty
from puzzles.engine.hints import proven_marks
from puzzles.engine.hints.sentences import CluePatch
from puzzles.models import PoolBoard
from puzzles.shipped import read_collection
from tests import tools
from tests.engine import brute_force
from tests.engine.brute_force import cells_of
from tests.engine.reasons import check_reasons
from tests.making import AMBIGUOUS, TINY, fresh_code

HINT_ALL = """
import { readFileSync } from "node:fs";
import { decode } from "./frontend/static/game/code.js";
import { hintByWalk } from "./frontend/static/game/walk.js";
const { walks, cases } = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(cases.map((work) => hintByWalk(decode(work.code), walks[work.code], work))));
"""


@pytest.fixture(autouse=True)
def _unhurried(monkeypatch):
    offline._packed_walk.cache_clear()
    for module, name in ((offline, "BATCH_SECONDS"), (isolation, "_SECONDS_HERE"), (isolation, "_WALL_SECONDS_HERE")):
        monkeypatch.setattr(module, name, 600)


def walks_of(api, *codes, query=""):
    return api.post(f"walks/{query}", {"codes": codes}).json()["walks"]


def work_at(board, solution, reached, rng):
    """The walk's first patches, some of its later ones, and on the rest wrong patches and marks of either kind."""
    share = rng.choice((0, 0.15, 0.3, 0.6))
    ahead = [patch for patch in solution[reached + 1 :] if rng.random() < share]
    patches = [*solution[:reached], *ahead]
    free = cells_of((0, 0, board.height, board.width)).difference(*map(cells_of, patches))
    options = [Patch(*patch) for found in brute_force.candidates(board).values() for patch in found]
    for patch in rng.sample(options, 3):
        if patch not in solution and cells_of(patch) <= free:
            patches.append(patch)
            free -= cells_of(patch)
    cells = sorted(free.difference(clue[:2] for clue in board.clues))
    owners = [index for index, clue in enumerate(board.clues) if clue[:2] in free]
    marks = [(*cell, rng.choice(owners)) for cell in rng.sample(cells, min(3, len(cells)) if owners else 0)]
    return {"code": encode(board), "patches": rng.sample(patches, len(patches)), "marks": marks}, ahead


def as_explanation(board, step):
    def clue_at(cell):
        return next(clue for clue in board.clues if clue[:2] == (cell["row"], cell["col"]))

    def owned(drawn):
        return drawn and CluePatch(clue_at(drawn["clue"]), Patch(*drawn["patch"]))

    read = {name: step[name] and Patch(*step[name]) for name in ("placed", "rejected")}
    read |= {name: [owned(drawn) for drawn in step[name]] for name in ("dashed", "boxes")}
    read |= {"clue": clue_at(step["clue"]), "cells": [*map(tuple, step["cells"])], "rival": owned(step["rival"])}
    return SimpleNamespace(**step | read)


@pytest.mark.slow
def test_the_scripts_hints_are_true_of_the_players_position_however_it_departs_from_the_walk(guest_api):
    tools.need("node")
    rng = Random(22)
    codes = [code for name in ("catalog", "library") for _, code in rng.sample(read_collection(name)[:400], 15)]
    codes += [exercise.code for lesson in LESSONS for exercise in lesson.exercises]
    recipes = [Recipe(game, 7, 7, Difficulty.EXPERT, game is Game.PATCHES) for game in Game] * 12
    codes += [encode(generate(recipe, rng, NO_TIME_LIMIT).board) for recipe in recipes]
    walks = {code: walks_of(guest_api, code)[0]["walk"] for code in codes}
    cases = []
    for code, walk in walks.items():
        solution = [Patch(*leg["patch"]) for leg in walk["legs"]]
        for reached, leg in enumerate(walk["legs"]):
            tries = 1 if len(leg["steps"]) == 1 else 12
            cases += [(leg, *work_at(decode(code), solution, reached, rng)) for _ in range(tries)]
    given = json.dumps({"walks": walks, "cases": [work for _, work, _ in cases]})
    command = ["node", "--input-type=module", "--eval", HINT_ALL]
    hints = json.loads(subprocess.check_output(command, input=given, text=True, cwd=tools.ROOT))

    seen = Counter()
    for (leg, work, ahead), hint in zip(cases, hints, strict=True):
        board, faults = decode(work["code"]), solver_api.check(NO_TIME_LIMIT, **work)
        assert {name: [*map(tuple, hint[name])] for name in faults} == faults
        steps = [as_explanation(board, step) for step in hint["steps"]]
        right = [patch for patch in work["patches"] if patch not in faults["wrong"]]
        check_reasons(board, right, steps, ahead=ahead)
        assert hint["patch"] == leg["patch"] == list(steps[-1].placed)
        assert sorted(map(tuple, hint["marks"])) == proven_marks(board, steps)
        assert not steps[0].text.startswith(("Now", "That leaves"))
        covered = set().union(*map(cells_of, right))
        for step in steps:
            assert not any(cells_of(patch) & covered for _, patch in [*step.dashed, *step.boxes])
            assert step.technique in ("only_fit", "area_count") or not covered.intersection(step.cells)
            assert len(step.dashed) < 2 or f"the {len(step.dashed)} dashed" in step.text
        parts = [part["dashed"] for step in leg["steps"] for part in step.get("parts", []) if part["dashed"]]
        seen.update(step.technique for step in steps if ahead)
        seen.update(name for name in faults if faults[name])
        seen["shortened"] += len(steps) < len(leg["steps"])
        seen["split"] += any(step["dashed"] in parts for step in hint["steps"])
    techniques = {"only_fit", "only_reach", "shared_cells", "area_count", "look_ahead"}
    assert set(+seen) == techniques | {"wrong", "wrong_marks", "shortened", "split"}


def test_a_walk_has_the_steps_of_the_solution_and_other_boards_say_why_they_have_none(guest_api):
    code, wide_open = LESSONS[-1].exercises[-1].code, encode(Board(64, 64, (Clue(32, 32),)))
    walked, *others = walks_of(guest_api, code, code, AMBIGUOUS, "a2x2-3c", "nonsense", wide_open)
    steps = [step for leg in walked["walk"]["legs"] for step in leg["steps"]]
    for step, same in zip(
        steps, guest_api.post("solution/", {"code": code, "explain": True}).json()["steps"], strict=True
    ):
        assert all(step[name] == same[name] for name in same.keys() - {"message"})
    assert [other["refused"] for other in others] == ["not_unique", "not_unique", "bad_board", "too_costly"]
    assert not any(other["walk"] for other in others)
    spanish = walks_of(guest_api, code, query="?lang=es")[0]["walk"]["legs"][0]["steps"][0]
    assert spanish["text"] == guest_api.post("hint/?lang=es", {"code": code, "patches": []}).json()["steps"][0]["text"]
    assert spanish["text"] != steps[0]["text"]


def test_walks_are_bounded_and_leave_the_players_own_hints_alone(api, clock, monkeypatch):
    refusal = api.post("walks/", {"codes": [TINY] * 21})
    assert (refusal.status_code, "20" in refusal.json()["detail"]) == (400, True)
    for bound in ("BATCH_SECONDS", "MOST_BYTES"):
        with monkeypatch.context() as patched:
            patched.setattr(offline, bound, -1)
            assert [walk["code"] for walk in walks_of(api, TINY, fresh_code(1))] == [TINY]
    monkeypatch.setitem(rates.PER_MINUTE, "offline", 3)
    monkeypatch.setitem(rates.PER_MINUTE, "solver", 1)
    assert api.post("walks/", {"codes": [TINY]}).status_code == 429
    assert api.post("hint/", {"code": TINY, "patches": []}).status_code == 200


def test_the_boards_for_every_device_hold_the_last_week_and_no_future_daily(guest_api, clock, entries):
    codes = {
        days: dailies.ensure(dailies.today() + timedelta(days), Random(days), game=Game.PATCHES).board.code
        for days in (1, 0, -7, -8)
    }
    listed = guest_api.get("offline-boards/").json()
    assert listed["dailies"] == [
        codes[0],
        dailies.released(dailies.today(), game=Game.SHIKAKU, as_of=dailies.today()).board.code,
        codes[-7],
    ]
    assert LESSONS[0].exercises[0].code in listed["lessons"]
    assert listed["first_sizes"]["catalog"] == f"{entries[0].board.width}x{entries[0].board.height}"


def test_spares_leave_half_of_a_pool_and_no_giant_is_made_for_one(guest_api, settings):
    settings.POOL_SIZE = 4
    wish = {"game": "shikaku", "width": 5, "height": 5, "difficulty": "easy"}
    pools.top_up(pools.OFFERS[tuple(wish.values())], Random(1), NO_TIME_LIMIT)
    assert len({guest_api.post("spares/", wish).json()["board"]["code"] for _ in range(4)}) == 4
    assert PoolBoard.objects.count() == 2
    assert guest_api.post("spares/", wish | {"width": 30, "height": 30}).json()["code"] == "busy"


@pytest.mark.thorough
def test_the_walks_that_everyone_keeps_are_public_and_turn_with_the_day(api, entries, clock):
    def codes_of(path):
        response = api.get(path)
        assert response["Cache-Control"].startswith("public")
        return [item["code"] for item in response.json()["walks"] if item["walk"]]

    listed = api.get("offline-boards/").json()
    wanted = {*listed["dailies"], *listed["lessons"], *listed["first_boards"]["catalog"]}
    assert wanted <= set(codes_of("walks/first/"))
    today = api.get("walks/today/").json()["walks"]
    assert today == api.post("walks/", {"codes": listed["dailies"][:2]}).json()["walks"]
    clock.shift(timedelta(days=1))
    newest = codes_of("walks/today/")
    assert len(newest) == 2
    assert set(newest) == set(api.get("offline-boards/").json()["dailies"]) - set(listed["dailies"])
