import json
from datetime import date, timedelta
from random import Random

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from frontend.database import read, write
from play.models import Save, Solve
from play.saves import sync
from play.streaks.queries import streak_of
from puzzles import dailies, intake
from puzzles.engine.board import Game
from puzzles.engine.proof import prove
from puzzles.models import Daily, State
from tests.making import (
    TINY,
    Api,
    at_once,
    fresh_code,
    make_user,
    many_solved_saves,
    ms,
    placing,
    save_of,
    solved_save,
    vectors,
)

pytestmark = pytest.mark.usefixtures("clock")

TOP, BOTTOM = [0, 0, 1, 3], [1, 0, 1, 3]


def daily(day):
    return dailies.released(date(2026, 6, day), as_of=dailies.today(), game=Game.PATCHES).board.code


def streak(user):
    return streak_of(user.player, dailies.today(), game=Game.PATCHES).current


def test_a_save_reaches_another_device_once(api, user):
    save = save_of(TINY, placing([TOP]))
    assert api.sync(save)["results"][0]["save"] == save
    laptop = Api(user)
    first = laptop.sync()
    assert [entry["save"] for entry in first["saves"]] == [save]
    api.sync(save)
    assert laptop.sync(cursor=first["cursor"])["saves"] == []


def test_devices_that_diverge_keep_both_logs(api):
    api.sync(save_of(TINY, placing([TOP])))
    assert len(api.sync(save_of(TINY, placing([BOTTOM])))["results"][0]["save"]["logs"]) == 2


def test_only_a_log_that_solves_the_board_is_credited(api):
    api.sync(save_of(TINY, placing([TOP]), solved=True), save_of(TINY, placing([TOP, [0, 2, 2, 1]]), round=2))
    assert not Solve.objects.exists()
    won = save_of(TINY, [{"do": "hint", "at": 1}, *placing([TOP, BOTTOM])], round=3, elapsed=4200)
    api.sync(won, won)
    api.sync(won)
    assert Solve.objects.values_list("elapsed_ms", "hints").get() == (4200, 1)


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_the_earliest_finish_stands_whatever_the_order_of_upload(api, order):
    saves = [solved_save(TINY, at=1000, elapsed=50), solved_save(TINY, at=2000, elapsed=9, round=2)]
    for index in order:
        api.sync(saves[index])
    assert Solve.objects.get().elapsed_ms == 50


@pytest.mark.parametrize("case", vectors("solves"), ids=lambda case: case["name"])
@pytest.mark.parametrize("sent", ["together", "in order", "backwards"])
def test_crediting(api, case, sent):
    if case["day"]:
        Daily.objects.create(date=case["day"], board=intake.admit(TINY, state=State.PUBLISHED))
    alone = [[save] for save in case["rounds"]]
    if sent == "backwards" and case["solve"] and "shown" in case["name"]:
        alone = [case["rounds"][::-1]]  # A day that is credited before the reveal arrives is not taken back.
    for saves in {"together": [case["rounds"]], "in order": alone, "backwards": alone[::-1]}[sent]:
        api.sync(*saves)
    solve = Solve.objects.values("finished", "hints", "revealed", "on_time", elapsed=F("elapsed_ms")).first()
    assert (solve and solve | {"finished": ms(solve["finished"])}) == case["solve"]


def test_a_save_stored_with_an_impossible_date_still_syncs_and_merges(api, user):
    api.sync(save_of(TINY, placing([TOP])))
    stored = save_of(TINY, placing([TOP]), date="2026-02-31")
    Save.objects.update(data=stored)
    assert Api(user).sync()["saves"][0]["save"] == stored
    assert api.sync(stored)["results"][0]["save"] == stored
    won = save_of(TINY, placing([TOP, BOTTOM]), date="2026-02-31")
    assert api.sync(won)["results"][0]["save"] == won
    assert api.sync(won | {"round": 2})["results"][0]["code"] == "malformed"


def test_a_late_upload_closes_a_gap(api, user):
    api.sync(*(solved_save(daily(day), ms(f"2026-06-{day:02}T09:00")) for day in (8, 10)))
    assert streak(user) == 1
    assert api.sync(solved_save(daily(9), ms("2026-06-09T23:59")))["results"][0]["on_time"]
    assert streak(user) == 3


@pytest.mark.parametrize(
    ("opened", "finished", "counts"),
    [
        ("2026-06-10T23:50", "2026-06-10T23:59", True),
        ("2026-06-09T23:58", "2026-06-11T00:00", False),
        ("2026-06-01T10:00", "2026-06-01T10:05", False),  # Before its release, so the moment of receipt counts.
    ],
)
def test_a_daily_counts_for_48_hours(api, clock, opened, finished, counts):
    clock.shift(timedelta(days=1))
    api.sync(solved_save(daily(9), ms(finished), opened=ms(opened)))
    assert Solve.objects.values_list("daily_date", "on_time").get() == (date(2026, 6, 9), counts)


@pytest.mark.parametrize("wrong_time", ["2019-01-01T00:00", "2026-06-12T08:00"])
def test_a_wrong_clock_costs_nothing_when_the_solve_arrives_on_its_day(api, user, clock, wrong_time):
    code = daily(10)
    api.sync(solved_save(code, ms(wrong_time)))
    clock.shift(timedelta(days=3))
    api.sync(solved_save(code, ms(wrong_time), elapsed=40_000))
    assert Solve.objects.get().on_time


def test_show_solution_costs_a_later_solve_its_streak_day(api, user):
    code, at = daily(10), ms("2026-06-10T09:00")
    api.sync(save_of(code, [{"do": "reveal", "at": at, "add": [list(patch) for patch in prove(code).solution]}]))
    api.sync(solved_save(code, at + 1, round=2))
    assert (streak(user), Solve.objects.get().revealed) == (0, True)


def test_no_merge_takes_back_a_day_or_its_time(api, user):
    code, at = daily(10), ms("2026-06-10T09:00")
    api.sync(solved_save(code, at + 5000, elapsed=48_000))
    reply = api.sync(save_of(code, [{"do": "reveal", "at": at}]), solved_save(code, at + 1, round=2, elapsed=3000))
    assert [result["on_time"] for result in reply["results"]] == [True, True]
    assert streak(user) == 1
    assert Solve.objects.values_list("elapsed_ms", "revealed").get() == (48_000, False)


def test_a_solve_with_no_solution_shown_stands_over_an_earlier_one_with(api, user):
    code, at = daily(10), ms("2026-06-10T09:00")
    api.sync(save_of(code, [{"do": "reveal", "at": at + 9}]), solved_save(code, at, round=2, elapsed=3000))
    api.sync(solved_save(code, at + 5, elapsed=48_000))
    assert Solve.objects.values_list("elapsed_ms", "on_time").get() == (48_000, True)


def test_showing_the_solution_in_a_later_round_takes_nothing_from_a_solve_made_with_a_slow_clock(api, user, clock):
    code = daily(10)
    api.sync(solved_save(code, ms("2020-01-01T09:00")))
    clock.shift(timedelta(hours=2))
    shown = save_of(code, [{"do": "reveal", "at": ms("2026-06-10T13:00")}], round=2)
    api.sync(shown, solved_save(code, ms("2026-06-10T13:30"), round=3))
    assert (streak(user), Solve.objects.get().revealed) == (1, False)


def test_a_claimed_date_or_a_future_daily_earns_nothing(api):
    future = dailies.ensure(date(2026, 6, 11), Random(1), game=Game.PATCHES).board.code
    api.sync(solved_save(TINY, ms("2026-06-10T09:00"), mode="daily", date="2026-06-10"), solved_save(future))
    assert list(Solve.objects.values_list("daily_date", "on_time")) == [(None, False)] * 2


@pytest.mark.parametrize(
    ("item", "code"),
    [
        (None, "malformed"),
        (save_of(TINY, [], v=2), "unknown_version"),
        (save_of("a3x2-\0", []), "malformed"),
        (save_of(TINY, [], round=True), "malformed"),
        (save_of(TINY, [], mode=[]), "malformed"),
        (save_of(TINY, [], logs=[]), "malformed"),
        (save_of(TINY, [], elapsed=-1), "malformed"),
        (save_of(TINY, placing([[0, 0, 9, 9]])), "malformed"),
        (save_of(TINY, placing([TOP], at=10**30), opened=1), "malformed"),
        (save_of(TINY, [{"do": "mark", "at": 1, "mark": [[0, 1, 5]]}]), "malformed"),
        (save_of(TINY, [{"do": "hint", "at": 1}] * 10_001), "too_large"),
        (save_of(TINY, [], logs=[{"moves": placing([TOP], at), "elapsed": 0} for at in range(101)]), "too_large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_item_is_refused_by_itself(api, item, code):
    bad, good = api.sync(item, save_of(TINY, [], round=2))["results"]
    assert (bad["status"], bad["code"], good["status"]) == ("refused", code, "accepted")
    assert bad["detail"]
    assert Save.objects.get().round == 2


def test_saves_never_reach_another_account(api, user, guest_api):
    api.sync(solved_save(TINY))
    other = Api(make_user("other@example.com"))
    body = {"account": str(user.player.uuid), "saves": [save_of(TINY, [], round=2)]}
    assert other.post("sync/", body).json()["code"] == "wrong_account"
    assert guest_api.post("sync/", body).json()["code"] == "signed_out"
    assert other.sync()["saves"] == []
    assert Save.objects.count() == 1


def test_a_restore_or_a_cursor_from_the_future_starts_again(api):
    cursor = api.sync(solved_save(TINY))["cursor"]
    assert not api.sync(cursor=cursor)["reset"]
    assert api.sync(save_of(TINY, [], round=2), cursor=cursor | {"change": 2})["reset"]
    sync.begin_epoch()
    again = api.sync(cursor=cursor)
    assert (again["reset"], len(again["saves"])) == (True, 2)


@pytest.mark.thorough
def test_thousands_of_solves_are_paged_and_slow_no_later_sync(api, user):
    def queries(save, cursor):
        with CaptureQueriesContext(connection) as captured:
            api.sync(save, cursor=cursor)
        return len(captured)

    saves = many_solved_saves(3002)
    few = queries(saves.pop(), api.sync(saves[0])["cursor"])
    last = saves.pop()
    for start in range(0, 3000, 200):
        api.sync(*saves[start : start + 200])
    page, codes = {"more": True, "cursor": None}, []
    while page["more"]:
        page = api.sync(cursor=page["cursor"])
        assert len(page["saves"]) <= 200
        codes += [entry["save"]["code"] for entry in page["saves"]]
    assert len(set(codes)) == len(codes) == Solve.objects.count() == 3001
    assert queries(last, page["cursor"]) == few <= 15


@pytest.mark.django_db(transaction=True)
def test_concurrent_syncs_lose_nothing_and_a_cursor_misses_nothing(user):
    def device(number):
        cursor, seen = None, set()
        for save in [save_of(TINY, placing([TOP], at=number)), *many_solved_saves(40)[number::8], None]:
            reply = sync.sync(user.player, [save] if save else [], cursor, timezone.now(), network="")
            cursor, seen = reply["cursor"], seen | {entry["save"]["code"] for entry in reply["saves"]}
        return cursor, seen

    for cursor, seen in at_once([lambda number=number: device(number) for number in range(8)]):
        assert (
            len(
                seen
                | {
                    entry["save"]["code"]
                    for entry in sync.sync(user.player, [], cursor, timezone.now(), network="")["saves"]
                }
            )
            == 41
        )
    assert len(next(save.data for save in Save.objects.all() if save.data["code"] == TINY)["logs"]) == 8
    assert Solve.objects.count() == 40


def test_times_are_shown_once_there_are_ten_and_name_nobody(guest_api, clock):
    for number in range(10):
        assert guest_api.get("daily/2026-06-10/times/").json() == {"bars": []}
        Api(make_user(f"p{number}@example.com")).sync(solved_save(daily(10), elapsed=max(5000, number * 10_000)))
        clock.shift(timedelta(minutes=1))
    bars = guest_api.get("daily/2026-06-10/times/").json()["bars"]
    assert bars[0] == {"from": 0, "to": 20, "count": 2}
    assert [bar["count"] for bar in bars] == [2, 1, 2, 1, 3, 1, 0, 0, 0, 0]


def test_a_save_is_stored_deflated_and_one_from_an_earlier_release_still_opens(api):
    save = solved_save(fresh_code(1))
    api.sync(save)
    [(stored,)] = read("SELECT data FROM play_save", [])
    assert len(stored) < 0.7 * len(json.dumps(save, separators=(",", ":")))
    assert api.sync()["saves"][0]["save"] == Save.objects.get().data == save
    write("UPDATE play_save SET data = %s", [json.dumps(save)])
    assert api.sync()["saves"][0]["save"] == Save.objects.get().data == save
