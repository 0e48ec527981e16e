"""One person can be any number of guests."""

import pytest

from accounts.models import Player
from play import guest_limits, tasks
from play.models import Solve
from play.saves import quotas
from play.saves.credible import timed_solves
from play.saves.storage import Usage
from tests.groups.friends import code_of
from tests.making import TINY, Api, many_solved_saves, solved_save
from tests.players.guests import Guest, codes_of

pytestmark = pytest.mark.usefixtures("db", "clock")


def try_from(address):
    return Api().post("guest/", {}, REMOTE_ADDR=address)


def test_new_guests_are_limited_for_each_address_and_in_all(monkeypatch):
    monkeypatch.setattr(guest_limits, "NEW_FROM_AN_ADDRESS_A_DAY", 2)
    monkeypatch.setattr(guest_limits, "NEW_IN_ALL_AN_HOUR", 3)
    one_network = [f"2001:db8:1:{n}::1" for n in range(4)]
    replies = [try_from(address) for address in (*one_network, "192.0.2.1", "192.0.2.2")]
    assert [reply.status_code for reply in replies] == [200, 200, 429, 429, 200, 429]
    assert (replies[-1].json()["code"], replies[-1]["Retry-After"]) == ("quota", "3600")
    assert Player.objects.count() == 3


@pytest.mark.thorough
def test_a_school_behind_one_address_is_never_refused(rf):
    pupil, request = Player(kind="guest"), rf.post("/", b"x" * 4000, "application/json")
    for _ in range(3000):
        guest_limits.admit(request)
        for _ in range(20):
            guest_limits.take_room_for_body(request, pupil, 1)
    assert try_from("127.0.0.1").status_code == 200


def test_an_address_that_has_sent_its_share_can_still_read_and_holds_up_nobody_else(monkeypatch, api):
    script, other, saves = Guest(), Guest(address="192.0.2.1"), many_solved_saves(20)
    script.sync(solved_save(TINY))
    monkeypatch.setattr(guest_limits, "BYTES_FROM_AN_ADDRESS_A_DAY", 10_000)
    assert code_of(script.try_sync(*saves)) == (429, "quota")
    assert codes_of(script) == {TINY}
    assert other.sync(saves[0])["results"][0]["status"] == api.sync(*saves)["results"][0]["status"] == "accepted"


def test_all_guests_together_are_held_to_the_hosts_limit(settings, api, clock):
    guest = Guest()
    guest.sync(*many_solved_saves(200))
    settings.GUEST_MEGABYTES = 0.1
    tasks.clean_up()
    clock.shift(61)
    for refused in (guest.try_sync(solved_save(TINY)), guest.post("clock/runs/", {}), guest.make(), try_from("::1")):
        assert code_of(refused) == (429, "quota")
    assert api.sync(solved_save(TINY))["results"][0]["status"] == "accepted"
    assert guest.post("me/device-link/", {}).status_code == 200


def test_one_guest_holds_less_than_an_account(monkeypatch):
    monkeypatch.setattr(quotas, "GUESTS_MOST", Usage(10**6, 2))
    assert [result.get("code") for result in Guest().sync(*many_solved_saves(3))["results"]] == [None, None, "quota"]


def test_guests_count_in_the_figures_but_many_cookies_cannot_move_them_far():
    for number in range(10):
        Guest(address=f"192.0.2.{number}").solve(10, 50 + number)
    times = Api().get("daily/2026-06-10/times/").json()
    assert (sum(bar["count"] for bar in times["bars"]), times["median"]) == (10, 54)
    for number in range(30):
        code = Guest(address=f"2001:db8:1:{number}::1").solve(10, 5)
    assert (timed_solves(code).count(), Solve.objects.filter(on_time=True).count()) == (13, 40)
