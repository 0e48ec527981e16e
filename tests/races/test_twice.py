"""Requests that overlap in a race. PostgreSQL runs them side by side, where SQLite has them take turns."""

import uuid
from functools import partial

import pytest

from accounts.models import User
from play.models import Race, Seat
from tests.groups.friends import gather
from tests.making import at_once
from tests.races.racers import Racer, fill, lobby, running, wait

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("clock")]


def statuses(*calls):
    return sorted(response.status_code for response in at_once(calls))


def twice(racer, path, **body):
    return statuses(*(partial(racer.another_tab().act, path, **body) for _ in range(2)))


def test_each_route_twice_at_once(clock):
    host, heron, vole = lobby("Otter", "Heron", "Vole")
    fox = Racer("Fox", code=host.code)
    assert twice(fox, "join", nickname="Fox") == [200, 200]
    fox.enrol()  # Neither answer reached this tab.
    assert twice(vole, "leave") == [204, 204]
    assert twice(host, "players/2/remove") == twice(host, "start") == [200, 200]
    wait(clock, 10)
    assert twice(host, "here") == twice(fox, "answers", **fox.solution()) == [200, 200]
    assert host.table("solved", "elapsed_ms") == [("Fox", 1, 6000), ("Otter", 0, 0)]
    assert twice(host, "end") == twice(fox, "rematch") == [200, 200]
    assert Race.objects.count() == 2
    key = str(uuid.uuid4())
    replies = at_once([partial(heron.another_tab().try_open, key=key) for _ in range(2)])
    assert len({reply.json()["code"] for reply in replies}) == 1


def test_the_last_seats_go_to_as_many_as_there_are():
    (host,) = lobby("Otter")
    fill(host.code, 57)
    assert statuses(*(Racer(f"Late {n}", code=host.code).join for n in range(8))) == [200] * 3 + [409] * 5
    assert len(host.table()) == 60


def test_one_of_several_look_alike_nicknames_is_given():
    (host,) = lobby("Otter")
    assert statuses(*(Racer(name, code=host.code).join for name in ("Panda", "PANDA", "P\u0430nda"))) == [200, 409, 409]


def test_one_player_takes_over():
    host, *others = lobby(None, "Otter", "Heron", "Vole")
    host.act("leave")
    assert statuses(*(partial(racer.act, "take-over") for racer in others)) == [200, 409, 409]


def test_players_who_finish_together_end_the_race_and_land_in_one_rematch(clock):
    racers = running(clock, "Otter", "Heron", "Vole", "Fox", boards=1)
    answer = racers[0].solution()
    assert statuses(*(partial(racer.act, "answers", **answer) for racer in racers)) == [200] * 4
    assert racers[0].read()["state"] == "over"
    (code,) = {reply.json()["code"] for reply in at_once([partial(racer.act, "rematch") for racer in racers])}
    assert Race.objects.count() == 2
    assert Seat.objects.filter(race__code=code, is_awaited=False).count() == 4


def test_two_members_open_one_race_for_their_group():
    group, *friends = gather("Otter", "Heron")
    calls = [partial(Racer(friend.nickname, friend.user).try_open, group=group["id"]) for friend in friends]
    assert statuses(*calls) == [201, 409]


def test_a_rematch_and_a_new_race_leave_their_group_one_lobby():
    group, otter, heron = gather("Otter", "Heron")
    host = Racer("Otter", otter.user).open(group=group["id"])
    host.act("end")
    opening = partial(Racer("Heron", heron.user).try_open, group=group["id"])
    assert statuses(partial(host.act, "rematch"), opening) in ([200, 201], [200, 409])
    assert Race.objects.filter(group=group["id"]).exclude(code=host.code).count() == 1


def test_an_account_that_is_deleted_during_a_rematch_leaves_no_seat(user):
    (host,) = lobby("Otter")
    Racer("Heron", user, host.code).join()
    host.act("end")
    reply, _ = at_once([partial(host.act, "rematch"), User.objects.filter(pk=user.pk).delete])
    assert reply.status_code == 200
    assert not Seat.objects.filter(nickname="Heron").exists()
