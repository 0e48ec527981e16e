"""Becoming a player, staying one, and going."""

import json
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Device, Player
from play import tasks
from play.models import Member, Save, Solve
from tests.groups.friends import Friend, code_of
from tests.making import TINY, Api, at_once, fresh_code, solved_save
from tests.players.guests import Guest, codes_of, copy_of, left, linked_to, send_form, sign_up, token_of, who
from tests.races.racers import Racer

pytestmark = pytest.mark.usefixtures("db", "clock")

LONGEST = 400 * 86_400


def test_looking_creates_nothing_and_sets_no_lasting_cookie():
    host = Racer("Otter").open()
    group, looker = host.post("groups/", {"name": "Den", "nickname": "Otter"}).json(), Api()
    for path in ("/", "/you/", "/devices/", "/d/", "/accounts/login/", f"/g/{group['invite']}/", f"/r/{host.code}/"):
        assert looker.client.get(path).status_code == 200
    for path in ("clock/records/", "groups/", "races/", "me/devices/", f"races/{host.code}/seat/"):
        looker.get(path)
    looker.post("hint/", {"code": TINY, "patches": []})
    assert (who(looker), Player.objects.count()) == (None, 1)
    assert {name: cookie["max-age"] for name, cookie in looker.client.cookies.items()} == {"csrftoken": ""}


def test_public_pages_stay_the_same_for_a_guest():
    for path in ("/", "/devices/", "/d/", "/api/v1/daily/today/"):
        response = Guest().client.get(path)
        assert "public" in response["Cache-Control"]
        assert not response.cookies
        assert "Cookie" not in response.get("Vary", "")


def test_a_guest_is_held_by_a_lasting_cookie_that_scripts_cannot_read():
    guest = Guest()
    cookie = guest.client.cookies["tatami_guest"]
    assert (cookie["httponly"], cookie["max-age"]) == (True, LONGEST)
    assert who(guest) == {"id": guest.id, "kind": "guest"}
    assert guest.get("me/").json()["user"] is None
    assert guest.post("guest/", {}).json()["player"]["id"] == guest.id


def test_an_account_is_a_player_already(api, user):
    assert api.post("guest/", {}).json()["player"] == {"id": api.get("me/").json()["user"]["id"], "kind": "account"}
    assert Player.objects.count() == 1


@pytest.mark.django_db(transaction=True)
def test_tabs_that_ask_at_once_get_one_player():
    first = Api()
    tabs = [copy_of(first) for _ in range(6)]
    at_once([tab.enrol for tab in tabs])
    assert len({(tab.id, tab.client.cookies["tatami_guest"].value) for tab in tabs}) == 1
    assert (Player.objects.count(), Device.objects.count()) == (1, 1)


def test_what_scripts_can_read_soon_stops_opening_the_guest(clock):
    guest = Guest()
    del (thief := copy_of(guest)).client.cookies["tatami_guest"]
    clock.shift(timedelta(minutes=3))
    assert thief.enrol().id != guest.id == who(guest)["id"]


def test_the_cookie_is_renewed_by_each_days_first_sync_and_outlasts_a_new_key(clock, settings):
    guest = Guest()
    for _ in range(3):
        clock.shift(timedelta(days=59))
        tasks.clean_up()
        assert guest.try_sync().cookies["tatami_guest"]["max-age"] == LONGEST
        assert not guest.try_sync().cookies
    settings.SECRET_KEY = "another"
    assert who(guest)["id"] == guest.id


def test_a_guest_syncs_only_their_own():
    guest, other = Guest(), Guest()
    guest.sync(solved_save(TINY))
    assert (codes_of(guest), codes_of(other)) == ({TINY}, set())
    other.id = guest.id
    assert code_of(other.try_sync()) == (409, "wrong_account")


@pytest.mark.parametrize("saves", [[], [solved_save(TINY)]])
def test_a_guests_sync_takes_no_more_queries_than_an_accounts(api, saves):
    def queries(caller):
        caller.sync()
        with CaptureQueriesContext(connection) as made:
            caller.sync(*saves)
        return len(made)

    assert queries(Guest()) <= queries(api)


@pytest.mark.parametrize("start", ["run", "race", "seat", "group", "membership"])
def test_starting_or_joining_something_makes_a_player(start):
    code, invite, newcomer = Racer("Otter").open().code, Friend("Fox").make().json()["invite"], Api()
    path, body = {
        "run": ("clock/runs/", {}),
        "race": ("races/", {}),
        "seat": (f"races/{code}/join/", {}),
        "group": ("groups/", {"name": "Den"}),
        "membership": ("groups/join/", {"invite": invite}),
    }[start]
    assert newcomer.post(path, body | {"nickname": "Wren"}).status_code in (200, 201)
    assert who(newcomer)["kind"] == "guest"


def test_todays_solve_is_on_the_table_at_once():
    owner, guest = Guest("Otter"), Guest("Wren")
    guest.solve(10, 41)
    guest.join(group := owner.make().json())
    assert [(row["nickname"], row["rank"]) for row in owner.read(group)["day"]] == [("Wren", 1), ("Otter", None)]


def test_signing_up_keeps_the_player_and_nothing_that_opened_the_guest_opens_the_account():
    guest = Guest()
    guest.sync(solved_save(TINY))
    player, group = guest.id, guest.make().json()
    second, copy, token = linked_to(guest), copy_of(guest), token_of(guest)
    sign_up(guest)
    assert who(guest) == {"id": player, "kind": "account"}
    assert (codes_of(guest), guest.read(group)["is_owner"], left(guest)) == ({TINY}, True, ("guest", player))
    assert (who(second), left(second), who(copy)) == (None, (player, player), None)
    assert Api().post("me/device-link/use/", {"token": token}).status_code == 410
    send_form(guest, "/accounts/logout/")
    assert who(guest) is None


def test_the_next_person_can_sign_up_afresh_and_is_not_asked_again():
    guest = Guest()
    earlier = guest.id
    sign_up(guest, afresh="")
    assert guest.id != earlier
    assert "tatami_unasked" not in guest.client.cookies
    send_form(guest, "/accounts/logout/")
    assert who(guest) == {"id": earlier, "kind": "guest"}


def test_a_guest_downloads_everything_and_no_secret():
    guest = Guest()
    guest.sync(solved_save(TINY))
    guest.make()
    response = guest.client.get("/accounts/data/")
    data = json.loads(response.content)
    assert (data["player"]["id"], data["account"]) == (guest.id, None)
    assert [len(data[name]) for name in ("saves", "solves", "groups", "devices")] == [1, 1, 1, 1]
    assert Device.objects.get().key not in response.text
    assert Api().client.get("/accounts/data/").status_code == 302


def test_forget_me_erases_the_guest_and_tells_each_device():
    guest, heron = Guest(), Guest("Heron")
    guest.sync(solved_save(TINY))
    heron.join(group := guest.make().json())
    second = linked_to(guest)
    assert [guest.post("me/forget/", {}).json() for _ in range(2)] == [{"erased": True}] * 2
    assert (list(Player.objects.all()), Save.objects.count(), Solve.objects.count()) == ([heron.player], 0, 0)
    assert (heron.read(group)["is_owner"], Member.objects.count()) == (True, 1)
    assert (left(guest), left(second)) == (("guest", ""), (guest.id, ""))
    assert code_of(second.try_sync(solved_save(TINY))) == (403, "signed_out")


def test_forget_me_spares_an_account_and_whoever_came_after_a_stale_page(api):
    assert code_of(api.post("me/forget/", {})) == (409, "has_account")
    assert code_of(Guest().post("me/forget/", {"account": api.id})) == (409, "wrong_account")
    assert Player.objects.count() == 2


def test_a_guest_goes_after_400_days_or_60_with_one_solve_and_no_group(clock, user):
    _, one, two, member, setter, back = guests = [Guest() for _ in range(6)]
    for guest in (one, two, member, back):
        guest.sync(solved_save(TINY))
    two.sync(solved_save(fresh_code(1)))
    member.make()
    board = {"version": setter.id, "key": setter.id, "width": 3, "height": 2, "code": TINY, "patches": []}
    body = {"account": setter.id, "add": [board | {"title": "", "setter": "", "edited": 1, "replaces": []}]}
    assert setter.post("my-boards/sync/", body).json()["refused"] == []

    def after(days):
        clock.shift(timedelta(days=days))
        tasks.clean_up()
        kept = set(map(str, Player.objects.values_list("uuid", flat=True)))
        return [guest for guest in guests if guest.id in kept]

    assert after(59) == guests
    back.sync()
    assert after(1) == [two, member, setter, back]
    assert after(339) == [two, member, setter]
    assert after(1) == []
    assert list(Player.objects.all()) == [user.player]
    assert (who(one), left(one)) == (None, None), "Their browser keeps what it has, and sends it again."
    assert one.enrol().sync(solved_save(TINY))["results"][0]["status"] == "accepted"
