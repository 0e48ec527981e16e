"""Setting homework, the help that it allows, and the teacher's grid."""

import io
from datetime import UTC, datetime
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from python_calamine import CalamineWorkbook

from play.classes import boards, tasks
from play.models import AssignedBoard
from play.review.placements import History
from puzzles.engine.board import Game
from puzzles.engine.budget import NO_TIME_LIMIT
from puzzles.engine.code import decode, fingerprint
from puzzles.engine.hints.walkthrough import walkthrough
from puzzles.engine.proof import prove
from tests.classes.school import NAMES, School, codes_for, ok, play, refusal, wrong_patch
from tests.making import AMBIGUOUS, TINY, Api, fresh_code, ms, placing, save_of

HINT = {"do": "hint"}
FRESH = {"count": 3, "size": 5, "difficulty": "easy"}


def facts(cell, *names):
    return tuple(cell[name] for name in names)


def test_a_pupil_sees_what_is_due_and_no_classmate(school, entries):
    school.set(title="Later", due="2026-06-19", numbers=[3])
    path = school.set(numbers=[2, 1])
    pupil = school.pupil()
    reply = pupil.get("homework/")
    soonest, later = ok(reply)["assignments"]
    assert facts(soonest, "title", "due", "hints", "timer") == ("Times tables", "2026-06-12", True, False)
    assert codes_for(pupil) == [entries[1].board.code, entries[0].board.code]
    assert later["title"] == "Later"
    assert b"Wren" not in reply.content
    assert b"solution" not in reply.content
    play(school.pupil("Wren"), entries[0].board.code)
    ok(school.teacher.post(f"{school.path}change/", {"shows_table": True}))
    table = ok(pupil.get("homework/"))["assignments"][0]["table"]
    assert [tuple(row.values()) for row in table] == [("Wren", 1, False), ("Otter", 0, True), ("Finch", 0, False)]
    ok(school.teacher.post(f"{path}delete/", {}), 204)
    assert len(ok(pupil.get("homework/"))["assignments"]) == 1


@pytest.mark.parametrize(
    ("wish", "code"),
    [
        ({"numbers": list(range(1, 22))}, "invalid"),
        ({"numbers": []}, "invalid"),
        ({"numbers": [1, 999]}, "no_such_board"),
        ({"numbers": [1, 1]}, "board_twice"),
        ({"codes": [TINY, AMBIGUOUS]}, "unsound_board"),
        ({"codes": ["nonsense"]}, "bad_board"),
        ({"codes": [TINY], "numbers": [1]}, "invalid"),
        ({"zone": "Mars/Olympus"}, "invalid"),
        ({"due": "9999-12-31"}, "invalid"),
        ({"title": ""}, "bad_name"),
    ],
)
def test_bad_homework_is_refused(school, wish, code):
    assert refusal(school.try_setting(**wish)) == (400, code)
    assert school.read()["assignments"] == []


def test_the_grid_has_each_state_with_the_stuck_first(clock, entries):
    school = School([*NAMES, "Lynx", "Heron", "Mole"])
    path = school.set()
    first, second = (entry.board.code for entry in entries[:2])
    wrong, count = wrong_patch(first), len(decode(first).clues)
    again = [{"do": "place", "add": [wrong]}, {"do": "remove", "remove": [wrong]}] * 2
    play(school.pupil("Otter"), first)
    play(school.pupil("Otter"), second, first=[HINT, HINT])
    play(school.pupil("Wren"), first, 2, first=again[:2], elapsed=299_000)
    play(school.pupil("Finch"), first, 1, first=again)
    play(school.pupil("Lynx"), first, 2, elapsed=9 * 60_000)
    play(school.pupil("Heron"), first, 1)
    shown = {"do": "reveal", "at": ms("2026-06-10T11:01"), "add": list(map(list, prove(second).solution))}
    school.pupil("Heron").sync(save_of(second, [shown]))
    grid = school.grid(path)
    assert list(grid) == ["Finch", "Lynx", "Otter", "Wren", "Heron", "Mole"]
    assert {name: facts(cells[0], "status", "right", "stuck") for name, cells in grid.items()} == {
        "Finch": ("started", 1, "repeats"),
        "Lynx": ("started", 2, "long"),
        "Otter": ("solved", count, None),
        "Wren": ("started", 2, None),
        "Heron": ("started", 1, None),
        "Mole": ("unopened", 0, None),
    }
    assert facts(grid["Otter"][1], "status", "hints") == ("solved", 2)
    assert facts(grid["Heron"][1], "status", "right", "revealed") == ("started", 0, True)
    assert facts(school.read()["assignments"][0], "boards", "finished", "pupils") == (2, 1, 6)
    work = ok(school.teacher.get(f"{path}pupils/{school.ids['Finch']}/1/"))
    assert (work["code"], len(work["log"]["moves"]), len(work["solution"])) == (first, 5, count)


def test_late_goes_by_the_teachers_midnight_and_the_time_of_play(school, entries, clock):
    path, code = school.set(numbers=[1]), entries[0].board.code
    clock.move_to(datetime(2026, 6, 13, 6, 59, tzinfo=UTC))
    assert not school.grid(path)["Finch"][0]["late"]
    clock.move_to(datetime(2026, 6, 14, tzinfo=UTC))
    play(school.pupil("Otter"), code, at="2026-06-13T06:59")  # Offline, and sent a day later.
    play(school.pupil("Wren"), code, at="2026-06-13T07:00")
    ok(school.teacher.post(f"{school.path}pupils/", {"pupils": ["Newcomer"]}), 201)
    assert {name: cells[0]["late"] for name, cells in school.grid(path).items()} == {
        "Otter": False,
        "Wren": True,
        "Finch": True,
    }
    ok(school.teacher.post(f"{path}change/", {"due": "2026-06-19"}), 204)
    assert [cells[0]["late"] for cells in school.grid(path).values()] == [False] * 4


@pytest.mark.parametrize("differs", [False, True])
def test_the_grid_takes_the_same_queries_at_any_size(clock, db, differs):
    counts = []
    for pupils, count in ((3, 1), (60, 20)):
        school = School([f"Pupil {n}" for n in range(pupils)])
        path = school.set(game="shikaku", fresh=FRESH | {"count": count, "differs": differs})
        for name in list(school.cards)[:: max(1, pupils // 6)]:
            pupil = school.pupil(name)
            for place, code in enumerate(codes_for(pupil)[:4]):
                play(pupil, code, place or None)
        school.grid(path)
        with CaptureQueriesContext(connection) as queries:
            grid = school.grid(path)
        assert (len(grid), {len(cells) for cells in grid.values()}) == (pupils, {count})
        counts.append(len(queries))
    assert counts[0] == counts[1] <= 10


def test_fresh_boards_may_differ_and_stay_the_same(school):
    path = school.set(game="shikaku", fresh=FRESH | {"differs": True, "tables": [3]})
    otter, wren = school.pupil("Otter"), school.pupil("Wren")
    own = codes_for(otter)
    tasks.summarise(timezone.now())
    assert AssignedBoard.objects.exclude(member=None).count() == 9
    assert codes_for(otter) == own
    assert len({*own, *codes_for(wren)}) == 6
    play(otter, own[0])
    play(wren, own[1])
    grid = school.grid(path)
    assert [cell["status"] for cell in grid["Otter"] + grid["Wren"]] == ["solved"] + ["unopened"] * 5
    page = school.teacher.client.get(f"/{path}booklet/?answers=on").content.decode()
    assert page.index("Times tables · Finch") < page.index('data-patches="[')
    assert page.count(f'data-code="{own[0]}"') == 2


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize("tables", [[2], [3], [7], [10], [2, 5, 10], [6, 8, 9]])
def test_fresh_boards_keep_to_their_tables(game, tables):
    for side in (4, 7):
        made, _ = boards.fresh(boards.recipe_for(game, side, "easy", tables), 2, [], Random(side))
        assert len({board.code for board in made}) == 2
        for proven in (prove(board.code) for board in made):
            assert (proven.board.height, proven.board.game) == (side, game)
            assert side <= proven.board.width < side + min(tables)
            assert all({patch.height, patch.width} & set(tables) for patch in proven.solution)


@pytest.mark.parametrize("hints", [True, False])
def test_help_is_what_the_teacher_allows_until_it_is_solved(school, hints):
    code = fresh_code(1)
    school.set(codes=[code], hints=hints)
    pupil, turned = school.pupil(), fingerprint(decode(code))

    def helped(api, code=code):
        body = {"code": code, "text": code, "patches": [], "moves": [], "elapsed": 0}
        paths = [
            path
            for path in ("check/", "hint/", "review/", "solution/", "analyse/")
            if api.post(path, body).status_code == 200
        ]
        return paths + ["walks/"] * bool(ok(api.post("walks/", {"codes": [code]}))["walks"][0]["walk"])

    assert turned != code
    assert helped(pupil) == helped(pupil, turned) == (["check/", "hint/", "review/", "walks/"] if hints else ["check/"])
    assert refusal(pupil.post("solution/", {"code": code})) == (409, "homework")
    play(pupil, code)
    assert len(helped(pupil)) == len(helped(Api())) == len(helped(School().pupil())) == 6


def test_the_hardest_technique_is_the_one_that_cost_most(school):
    def ask(question, **arguments):
        return question(NO_TIME_LIMIT, **arguments)

    code = "a5x5-b8athw2at6b6f"
    path, solution = school.set(codes=[code]), prove(code).solution
    assert ok(school.teacher.get(f"{path}hardest/")) == {"technique": None}
    order = [step.placed for step in walkthrough(prove(code).result, NO_TIME_LIMIT, by_position=False) if step.placed]
    needed = [
        each.technique for each in History(decode(code), {"moves": placing(order), "elapsed": 0}, 0).placements(ask)
    ]
    assert set(needed) == {"only_fit", "only_reach"}
    for name in NAMES:
        at, moves = ms("2026-06-10T11:00"), []
        for patch, technique in zip(order, needed, strict=True):
            at += 40_000 if technique == "only_fit" else 4000
            moves += placing([patch], at)
        opened = ms("2026-06-10T11:00")
        school.pupil(name).sync(save_of(code, moves, elapsed=at - opened, opened=opened))
    assert len(order) == len(solution)
    assert ok(school.teacher.get(f"{path}hardest/")) == {"technique": "only_fit"}


def test_the_workbook_keeps_names_as_text(clock, entries):
    school = School(["=1+1", "007", "Zoë"])
    path = school.set(title='Sums "1"/2')
    play(school.pupil("007"), entries[0].board.code, first=[HINT], elapsed=90_000)
    play(school.pupil("Zoë"), entries[1].board.code, 1)
    reply = school.teacher.get(f"{path}xlsx/")
    assert reply["Content-Disposition"] == 'attachment; filename="sums-12-2026-06-12.xlsx"'
    assert CalamineWorkbook.from_filelike(io.BytesIO(reply.content)).get_sheet_by_index(
        0, load_merged_cells=False
    ).to_python() == [
        ["Name", "Boards solved", "Hints", "Minutes", "Board 1", "Board 2"],
        ["=1+1", 0, 0, 0, "Not opened", "Not opened"],
        ["007", 1, 1, 1.5, "Solved · 1 hint", "Not opened"],
        ["Zoë", 0, 0, 0.5, "Not opened", f"1 of {len(decode(entries[1].board.code).clues)} right"],
    ]


def test_a_card_shows_a_name_and_a_code_as_text(clock, db):
    school = School(["<b>Otter</b>", "Wren"])
    sheet = school.teacher.client.get(f"/{school.path}cards/").content.decode()
    cards = sheet[sheet.index('<ul class="cards">') :]
    assert "&lt;b&gt;Otter" in cards
    assert all(card in cards for card in school.cards.values())
    assert "4B" not in cards
    one = school.teacher.client.get(f"/{school.path}cards/?pupil={school.ids['Wren']}").content.decode()
    assert (one.count('class="qr"'), school.cards["Wren"] in one) == (1, True)
