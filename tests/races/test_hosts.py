"""Whoever opened a race stays in charge of it."""

import pytest

from play.models import Member
from tests.groups.friends import code_of, gather
from tests.races.racers import Racer, lobby, running, wait

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


def test_a_host_whose_hidden_tab_calls_once_a_minute_is_not_gone(clock):
    host, otter = lobby(None, "Otter")
    for seconds in (61, 122):
        wait(clock, seconds)
        assert not otter.read()["host_gone"]
        host.act("here")


def test_a_stand_in_only_starts_and_ends():
    host, otter, _ = lobby(None, "Otter", "Heron")
    host.act("leave")
    otter.act("take-over")
    for path in ("players/3/remove", "players/3/restore", "players/3/nickname", "lock"):
        assert code_of(otter.act(path, nickname="Rude", locked=True)) == (403, "not_host")
    assert otter.act("start").status_code == otter.act("end").status_code == 200
    assert code_of(otter.look("csv/")) == (403, "not_host")


@pytest.mark.parametrize("nickname", ["Fox", None])
@pytest.mark.parametrize("way", ["join", "take-over", "start"])
@pytest.mark.parametrize("rematch", [False, True])
def test_the_opener_comes_back_after_leaving_even_to_a_locked_rematch(clock, nickname, way, rematch):
    host, otter = lobby(nickname, "Otter")
    host.act("lock", locked=True)
    host.act("leave")
    assert otter.table() == [("Otter",)]
    otter.act("take-over")
    if rematch:
        otter.act("start")
        wait(clock, 3600)
        host.code = otter.code = otter.act("rematch").json()["code"]
    assert host.act(way, nickname="Fox").status_code == 200
    assert host.read("seat/")["seat"].items() >= {"is_host": True, "is_opener": True, "left": False}.items()


def test_a_nickname_is_changed_or_hidden_at_any_time_and_in_the_races_around_it(clock):
    host, *_ = running(clock, None, "Rude", "Ruder")
    assert code_of(host.act("players/2/nickname", nickname="RUDER")) == (409, "nickname_taken")
    assert code_of(host.act("players/9/nickname", nickname="Fox")) == (404, "not_found")
    host.act("players/2/nickname", nickname="Otter")
    earlier = host.act("end").json()["code"]
    host.code = host.act("rematch").json()["code"]
    host.act("players/3/nickname", nickname=None)
    for host.code in (host.code, earlier):  # noqa: B020
        assert host.table() == [("Otter",), ("Player 3",)]


def test_a_removal_is_undone_and_a_lock_keeps_out_fresh_cookies(clock):
    host, otter, heron = running(clock, None, "Otter", "Heron")
    otter.solve()
    host.act("players/2/remove")
    assert host.act("lock", locked=True).json()["locked"]
    assert code_of(Racer("Vole", code=host.code).join()) == (403, "locked")
    assert host.read("seat/")["seat"]["removed_players"] == [{"id": 2, "nickname": "Otter"}]
    assert heron.read("seat/")["seat"]["removed_players"] == []
    for _ in range(2):
        assert host.act("players/2/restore").status_code == 200
    heron.act("leave")
    assert host.table("solved") == [("Otter", 1)]
    assert heron.join().status_code == 200
    host.act("lock", locked=False)
    assert Racer("Vole", code=host.code).join().status_code == 200


def test_a_member_who_is_removed_from_a_group_no_longer_hosts_its_race():
    group, owner, member = gather("Otter", "Heron")
    heron = Racer("Heron", member.user).open(group=group["id"])
    otter = Racer("Otter", owner.user, heron.code)
    otter.join()
    owner.act(group, f"{member.path_in(group)}remove/")
    assert code_of(heron.act("start")) == (403, "not_host")
    assert code_of(heron.act("take-over")) == (403, "removed")
    assert otter.act("start").status_code == 200


def test_a_member_who_leaves_takes_their_race_along_and_a_deserted_lobby_says_so(clock):
    group, owner, member = gather("Otter", "Heron")
    heron = Racer("Heron", member.user).open(group=group["id"])
    wait(clock, 151)
    assert owner.read(group, "race/")["race"]["host_gone"]
    member.act(group, "leave/")
    assert Member.objects.filter(left=None).count() == 1
    assert owner.read(group, "race/") == {"race": None}
    assert heron.act("start").status_code == 200


@pytest.mark.parametrize("closing", ["end", "time"])
@pytest.mark.thorough
def test_a_rematch_that_closed_unstarted_gives_way_to_another(clock, closing):
    host, otter = running(clock, None, "Otter")
    first = host.act("end").json()["code"]
    host.code = closed = host.act("rematch").json()["code"]
    assert host.read()["earlier"] == first
    host.act("end") if closing == "end" else wait(clock, 3601)
    otter.code = otter.act("rematch").json()["code"]
    assert otter.code != closed
    assert otter.read()["state"] == "waiting"


def test_the_lanes_show_how_far_a_board_has_got(clock):
    host, otter = running(clock, None, "Otter")
    clues = len(otter.solution()["patches"])
    assert otter.act("progress", number=1, placed=2).status_code == 204
    wait(clock, 2)
    assert host.table("drawn") == [("Otter", 200 // clues)]
    otter.solve()
    otter.act("progress", number=1, placed=3)
    wait(clock, 2)
    assert host.table("drawn") == [("Otter", 0)]
