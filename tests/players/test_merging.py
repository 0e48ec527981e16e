"""Merging a guest into another player."""

import math
import uuid
from datetime import UTC, datetime
from itertools import islice
from random import Random

import pytest
from django.db.models import Count, Sum
from django.utils import timezone

from accounts import deletion, merging
from accounts.models import Player
from play.groups import tables
from play.models import ChangeCounter, ClockRun, Member, OwnBoard, Save, Solve
from play.saves import guest_merge, quotas
from play.streaks.queries import dailies_of
from puzzles.engine.board import Game
from tests.groups.friends import Friend, columns
from tests.making import TINY, at_once, big_save, many_solved_saves, ms, save_of, solved_save
from tests.players.guests import Guest, codes_of, left, linked_to, say_mine, sign_in, who
from tests.races.racers import Racer, running, wait

pytestmark = pytest.mark.usefixtures("db", "clock")


def june(day):
    return datetime(2026, 6, day, 12, tzinfo=UTC)


def join(guest, friend):
    sign_in(guest, friend.user)
    say_mine(guest)


def ended_weeks(viewer):
    """Every table of the week of 1 June, without what differs with who is looking or has left since."""
    seen = [tables.of_group(viewer, Game.PATCHES, june(day).date(), june(10).date()) for day in range(1, 8)]
    days = [columns(table["day"], "nickname", "rank", "status", "elapsed_ms") for table in seen]
    return days, columns(seen[0]["week"], "nickname", "rank", "points")


def test_where_both_are_in_a_group_one_membership_is_left_and_no_ended_result_changes(clock):
    clock.move_to(june(1))
    guest, otter, heron = Guest("Wren"), Friend("Otter"), Friend("Heron")
    both, guests_own = guest.make("Both").json(), guest.make("Own").json()
    for friend, group in ((otter, both), (heron, both), (heron, guests_own)):
        clock.shift(1)
        friend.join(group)
    for day in (2, 3, 4, 10):
        clock.move_to(june(day))
        for friend, seconds, days in ((guest, 20, (2, 3, 10)), (otter, 60, (3, 4)), (heron, 40, (2, 3, 4, 10))):
            if day in days:
                friend.solve(day, seconds)
    herons = list(Member.objects.filter(player=heron.player))
    before = list(map(ended_weeks, herons))
    join(guest, otter)
    assert list(map(ended_weeks, herons)) == before
    assert columns(otter.read(both)["day"], "nickname", "rank", "is_owner") == [("Otter", 1, True), ("Heron", 2, False)]
    assert columns(otter.read(guests_own)["day"], "nickname", "is_you") == [("Wren", True), ("Heron", False)]

    otter.user.delete()
    assert not Member.objects.filter(nickname__in=["Wren", "Otter"]).exists()
    assert [[row[1:] for row in ended_weeks(each)[1]] for each in herons] == [
        [row[1:] for row in week] for _, week in before
    ]


def test_both_places_in_a_race_stay_and_go_nameless_with_the_account(clock, user):
    guest, heron = running(clock, "Wren", "Heron")
    (own := Racer("Otter", user, guest.code)).join()
    for racer in (guest, heron, own):
        wait(clock, 5)
        racer.solve()
    guest.act("end")
    before = heron.table("rank", "elapsed_ms")
    sign_in(guest, user)
    say_mine(guest)
    assert heron.table("rank", "elapsed_ms") == before
    assert sorted(row["rank"] for row in own.get("races/").json()["races"]) == [1, 3]
    user.delete()
    assert heron.table("rank") == [("", 1), ("Heron", 2), ("", 3)]


def test_the_guests_other_device_is_signed_out_and_keeps_its_work_for_the_heir():
    guest, otter = Guest(), Friend("Otter")
    second = linked_to(guest)
    join(guest, otter)
    assert (who(second), left(second)) == (None, (second.id, otter.id))


def test_the_heirs_devices_hear_of_every_save_and_no_quota_holds_one_back(monkeypatch):
    guest, otter, saves = Guest(), Friend("Otter"), many_solved_saves(120)
    guest.sync(*saves)
    cursor = otter.sync(solved_save(TINY))["cursor"]
    monkeypatch.setattr(quotas, "MAX_ROUNDS", 1)
    join(guest, otter)
    assert len(otter.sync(cursor=cursor)["saves"]) == Solve.objects.count() - 1 == 120


def test_two_versions_of_a_round_are_both_kept_even_if_too_large_together():
    guest, otter, large = Guest(), Friend("Otter"), big_save()
    guest.sync(large)
    otter.sync(large | {"logs": _shifted(large)})
    join(guest, otter)
    assert [len(save.data["logs"]) for save in Save.objects.order_by("round")] == [3, 3]


def _shifted(save):
    return [log | {"moves": [move | {"at": move["at"] + 9} for move in log["moves"]]} for log in save["logs"]]


def test_a_guests_shown_solution_takes_no_day_from_a_solve_that_is_yet_to_be_sent():
    guest, otter = Guest(), Friend("Otter")
    code = Friend("Fox").solve(10, 30)
    guest.sync(save_of(code, [{"do": "reveal", "at": ms("2026-06-10T08:00")}]))
    join(guest, otter)
    otter.solve(10, 30)
    assert dailies_of(otter.player, game=Game.PATCHES) == {june(10).date(): True}


@pytest.mark.django_db(transaction=True)
def test_a_merge_twice_at_once_beside_syncs_loses_nothing_that_was_accepted():
    guest, otter, saves = Guest(), Friend("Otter"), many_solved_saves(64)
    guest.sync(*saves[:60])
    second = linked_to(guest)
    sign_in(guest, otter.user)
    calls = [lambda: say_mine(guest)] * 2 + [lambda: otter.try_sync(saves[60]), lambda: second.try_sync(saves[61])]
    *_, own, late = at_once(calls)
    assert (own.status_code, late.status_code in (200, 403)) == (200, True)
    assert len(codes_of(otter)) == Solve.objects.count() == 61 + (late.status_code == 200)


def build(rng, clock):
    """Return some guests, an account and a bystander, who have played and joined groups at random."""
    clock.move_to(june(1))
    people = [*(Guest(f"Guest {name}") for name in "ABC"), Friend("Otter"), Friend("Heron")]
    groups = [people[-1].make(name).json() for name in "XYZ"]
    for day in (1, 2, 5, 7, 8, 10):
        clock.move_to(june(day))
        for person in people:
            clock.shift(1)
            if rng.random() < 0.6:
                person.solve(day - (day > 1 and rng.random() < 0.2), rng.randrange(20, 90))
            if rng.random() < 0.4:
                person.join(rng.choice(groups))
            elif rng.random() < 0.15 and person is not people[-1]:
                person.act(rng.choice(groups), "leave/")
    for person in people[:-1]:
        person.post("clock/runs/", {})
        board = {"version": uuid.uuid4(), "key": uuid.uuid4(), "width": 3, "height": 2, "code": TINY, "patches": []}
        board |= {"title": "", "setter": "", "edited": 1, "replaces": []}
        person.post("my-boards/sync/", {"account": person.id, "add": [board]})
    return [person.player for person in people]


def holdings(players):
    return {
        "solves": set(Solve.objects.filter(player__in=players).values_list("digest", flat=True)),
        "saves": set(Save.objects.filter(player__in=players).values_list("digest", "round")),
        "streak days": {day for each in players for day, ok in dailies_of(each, game=Game.PATCHES).items() if ok},
        "groups": set(Member.objects.filter(player__in=players, left=None).values_list("group", flat=True)),
        "runs": set(ClockRun.objects.filter(player__in=players)),
        "own boards": set(OwnBoard.objects.filter(player__in=players)),
    }


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(10))
def test_players_merge_in_any_order_twice_and_cut_off_at_any_point(seed, clock, monkeypatch):
    monkeypatch.setattr(guest_merge, "_ROUNDS", 2)
    rng = Random(seed)
    *guests, account, bystander = build(rng, clock)
    viewers = list(Member.objects.filter(player=bystander))
    expected, weeks = holdings([*guests, account]), list(map(ended_weeks, viewers))
    assert expected["streak days"]

    rng.shuffle(guests)
    for place, guest in enumerate(guests):
        clock.shift(1)
        heir = rng.choice([account, *guests[place + 1 :]])
        assert [merging.begin(guest, heir, timezone.now()) for _ in range(2)] == [True, False]
        assert not merging.begin(heir, guest, timezone.now())
        # Several workers take a few steps each, in turn, and are then cut off.
        workers = [deletion._erasing(rng.choice(guests[: place + 1])) for _ in range(3)]
        for _ in range(rng.randrange(8)):
            list(islice(rng.choice(workers), rng.randrange(6)))
    for _ in range(2):
        deletion.erase_closed(math.inf)

    assert set(Player.objects.all()) == {account, bystander}
    assert holdings([account]) == expected
    assert Member.objects.filter(player=account, left=None).count() == len(expected["groups"])
    assert list(map(ended_weeks, viewers)) == weeks
    used = Save.objects.filter(player=account).aggregate(bytes=Sum("size"), rounds=Count("pk"))
    assert ChangeCounter.objects.filter(player=account).values("bytes", "rounds").get() == used
