"""Importing into a site that has boards of its own."""

import json
from datetime import date
from random import Random
from typing import NamedTuple

import pytest
from django.core.management import call_command

from puzzles import catalog, dailies, exchange
from puzzles.engine.board import Game
from puzzles.engine.code import decode
from puzzles.formats import json_board
from puzzles.models import Board, Daily, LateStart, State
from tests.making import AMBIGUOUS, approved, fresh_code

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]

TODAY, TOMORROW, LATER = (date(2026, 6, day) for day in (10, 11, 12))
ONE, TWO = fresh_code(1), fresh_code(2)


class Run(NamedTuple):
    status: int
    lines: str
    summary: str


@pytest.fixture
def load(tmp_path, capsys):
    def run(items, *flags):
        (file := tmp_path / "boards.jsonl").write_text("\n".join(map(json.dumps, items)))
        try:
            call_command("import_boards", str(file), *flags)
        except SystemExit as stop:
            return Run(stop.code, *capsys.readouterr())
        return Run(0, *capsys.readouterr())

    return run


@pytest.fixture
def started():
    return {
        day: dailies.ensure(day, Random(str(day)), game=Game.PATCHES).board.code for day in (TODAY, TOMORROW, LATER)
    }


def item(code, **extra):
    return json_board.as_dict(decode(code)) | extra


def on(day, code):
    return item(code, date=str(day))


def calendar():
    return dict(Daily.objects.filter(game="patches").values_list("date", "board__code"))


def test_dailies_whose_days_are_taken_are_not_called_added(load, started):
    run = load([on(TOMORROW, ONE), on(LATER, TWO)])
    assert run.summary == "2 not placed\n"
    assert run.status == 1
    assert "--mirror would replace. This board is a draft." in run.lines
    assert calendar() == started


def test_mirror_replaces_future_days_and_can_be_repeated(load, started):
    items = [on(TOMORROW, ONE), on(LATER, TWO)]
    load(items[:1])
    run = load(items, "--mirror")
    assert run.summary == "1 placed, 1 added\n"
    assert run.status == 0
    assert calendar() == started | {TOMORROW: ONE, LATER: TWO}
    assert Board.objects.get(code=started[TOMORROW]).state == State.APPROVED
    assert load(items, "--mirror").summary == "2 known\n"


def test_mirror_carries_a_swap(load, started):
    swapped = {TOMORROW: started[LATER], LATER: started[TOMORROW]}
    assert load([on(*pair) for pair in swapped.items()], "--mirror").summary == "2 placed\n"
    assert calendar() == started | swapped
    assert set(Board.objects.values_list("state", flat=True)) == {State.PUBLISHED}


def test_mirror_never_changes_a_released_day_or_reuses_its_board(load, started):
    run = load([on(TODAY, ONE), on(TOMORROW, started[TODAY]), on(date(2026, 3, 1), TWO)], "--mirror")
    assert run.summary == "3 not placed\n"
    assert run.status == 1
    assert calendar() == started


def test_a_day_or_a_board_given_twice_keeps_the_first(load, started):
    run = load([on(TOMORROW, ONE), on(TOMORROW, TWO), on(LATER, ONE)], "--mirror")
    assert run.summary == "1 added, 2 not placed\n"
    assert calendar() == started | {TOMORROW: ONE}


def test_free_days_are_filled_without_mirror(load):
    assert load([on(date(2026, 5, 1), ONE), on(LATER, TWO)]).status == 0
    assert calendar() == {date(2026, 5, 1): ONE, LATER: TWO}


def test_a_daily_that_is_a_catalog_board_here_retires_nothing(load, entries):
    assert load([on(TOMORROW, entries[0].board.code)], "--mirror").status == 1
    assert catalog.listed("catalog").count() == 5


def test_a_mirror_that_is_skipped_says_so(load, entries):
    run = load([next(exchange.export_collection("catalog")), item(AMBIGUOUS, number=9)], "--mirror")
    assert "Nothing was reordered or retired" in run.summary
    assert catalog.listed("catalog").count() == 5


def test_a_waiting_board_takes_its_number_and_a_taken_number_is_named(load, entries):
    approved(1)
    run = load([item(ONE, number=7), item(TWO, number=1)])
    assert run.lines == "1: placed. It is Catalog No. 7.\n2: added. It is Catalog No. 202, since No. 1 is taken.\n"


def test_a_replacement_takes_the_listed_position_where_an_import_left_a_tie(load, entries):
    load([item(ONE, number=7, position=1)])
    catalog.replace(entries[0], approved(2))
    assert [entry.number for entry in catalog.listed("catalog")][:3] == [202, 7, 2]


def test_a_bad_first_line_costs_itself_alone(load):
    assert load(["oops", item(ONE), item(TWO)]).summary == "1 refused, 2 added\n"


def test_shikaku_dailies_travel_with_their_numbers_and_titles(load, capsys):
    LateStart.objects.create(game="shikaku", date=date(2026, 6, 8))
    dailies.ensure(date(2026, 6, 8), Random(1), game=Game.PATCHES)
    for day in (8, 9):
        board = dailies.ensure(date(2026, 6, day), Random(day), game=Game.SHIKAKU).board
    Board.objects.filter(pk=board.pk).update(theme="frame", title_key="frame", own_title="Mine")

    def exported(what):
        call_command("export_boards", what)
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    patches, shikaku = exported("dailies"), exported("shikaku-dailies")
    assert len(patches) == 1
    assert not shikaku[1].keys() & {"date", "number"}
    assert shikaku[1]["shikaku_number"] == 2
    assert shikaku[1]["title"] == "Mine"
    for rows in (Daily.objects, Board.objects, LateStart.objects):
        rows.all().delete()
    assert load([*patches, *shikaku]).status == 0
    assert exported("shikaku-dailies") == shikaku
    assert exported("dailies") == patches


def test_an_import_never_renumbers_shikaku_dailies_that_are_here(load):
    daily = dailies.released(TODAY, game=Game.SHIKAKU, as_of=dailies.today())
    load([item(daily.board.code, shikaku_date=str(TODAY), shikaku_number=1)])
    assert daily.number == 71


def test_a_board_that_is_here_takes_a_title_and_only_a_mirror_overwrites_one(load, entries):
    board = entries[0].board

    def title_after(own_title, *flags):
        load([line | {"own_title": own_title} for line in exchange.export_collection("catalog")], *flags)
        board.refresh_from_db()
        return board.title

    assert title_after("First") == "First"
    assert title_after("Second") == "First"
    assert title_after("Second", "--mirror") == "Second"


@pytest.mark.parametrize(("title", "kept"), [("x" * 41, "x" * 40), ("a\0", "a")])
def test_a_title_is_fitted_and_its_board_is_not_lost(load, title, kept):
    assert ("was cut" in load([item(ONE, own_title=title)]).lines) == (len(title) > 40)
    assert Board.objects.get().own_title == kept


def test_a_title_that_is_not_text_is_refused(load):
    assert "must be text" in load([item(ONE, own_title=7)]).lines
    assert not Board.objects.exists()
