"""A result is final, and fair."""

import csv
import io
from datetime import timedelta

import pytest
from python_calamine import CalamineWorkbook

from play.races import spreadsheet
from tests.groups.friends import code_of
from tests.races.racers import Racer, fill, lobby, running, wait

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


@pytest.mark.parametrize("ending", ["time", "host"])
@pytest.mark.parametrize("back", [30, 7200])
def test_a_clock_that_steps_back_reopens_nothing(clock, ending, back):
    host, otter, heron = running(clock, None, "Otter", "Heron", minutes=1)
    wait(clock, 50)
    otter.solve()
    answer = heron.solution()
    wait(clock, 20) if ending == "time" else host.act("end")
    results = host.read("results/")
    clock.shift(timedelta(seconds=-back))
    assert host.read().items() >= {"state": "over", "was_run": True}.items()
    assert code_of(heron.act("answers", **answer)) == (409, "race_over")
    assert host.read("results/") == results


@pytest.mark.parametrize("going", ["deleted", "removed"])
def test_a_winner_who_goes_keeps_first_place_with_no_name(clock, user, going):
    host, heron = lobby(None, "Heron", boards=1, minutes=1)
    otter = Racer("Otter", user, host.code)
    otter.join()
    host.act("start")
    for racer in (otter, heron):
        wait(clock, 10)
        racer.solve()
    user.delete() if going == "deleted" else host.act("players/3/remove")
    assert heron.table("rank") == [("", 1), ("Heron", 2)]
    assert "Otter" not in heron.look("results/").text + host.look("csv/").text
    heron.code = heron.act("rematch").json()["code"]
    assert heron.table() == [("Heron",)]


def test_times_that_read_the_same_share_a_rank(clock):
    racers = running(clock, "Otter", "Heron", "Vole", boards=1)
    for racer, seconds in zip(racers, (10.1, 0.8, 0.2), strict=True):
        wait(clock, seconds)
        racer.solve()
    assert racers[0].table("rank") == [("Otter", 1), ("Heron", 1), ("Vole", 3)]


def test_absentees_hold_no_seat_place_or_nickname_in_a_rematch(clock):
    host, otter, heron = running(clock, None, "Otter", "Heron", boards=1)
    fill(host.code, 61)
    host.act("end")
    host.code = otter.code = heron.code = otter.act("rematch").json()["code"]
    assert Racer("No. 7", code=host.code).join().status_code == 200
    host.act("start")
    wait(clock, 9)
    otter.solve()
    assert host.table("rank") == [("Otter", 1), ("No. 7", 2)]
    heron.act("here")
    host.act("end")
    assert [row["nickname"] for row in host.read("results/")["players"]] == ["Otter", "Heron", "No. 7"]
    host.code = host.act("rematch").json()["code"]
    assert len(host.table()) == 3


def test_the_workbook_has_typed_cells_whose_times_add_up(clock):
    host, formula, _ = running(clock, None, "=1+1", "May 2")
    for seconds in (10.6, 10.6):
        wait(clock, seconds)
        formula.solve()
    assert code_of(host.look("xlsx/")) == (409, "not_over")
    host.act("end")
    assert code_of(formula.look("xlsx/")) == (403, "not_host")
    book = CalamineWorkbook.from_filelike(io.BytesIO(host.look("xlsx/").content))
    assert book.get_sheet_by_index(0, load_merged_cells=False).to_python()[1:] == [
        ["=1+1", 1, 2, 21, 10, 11],
        ["May 2", "", 0, "", "", ""],
    ]
    assert list(csv.reader(io.StringIO(host.look("csv/").text)))[1] == ["'=1+1", "1", "2", "21.2", "10.6", "10.6"]


@pytest.mark.parametrize("name", ["Maya 2", "Marco 7", "Julia 1", "Jane-3"])
def test_a_name_that_only_begins_like_a_month_is_plain_text(name):
    assert spreadsheet.as_text(name) == name
