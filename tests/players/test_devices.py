"""Playing on another device."""

from datetime import timedelta
from functools import partial

import pytest

from accounts import devices
from accounts.models import Device, User
from tests.groups.friends import code_of
from tests.making import PASSWORD, TINY, Api, at_once, fresh_code, solved_save
from tests.players.guests import Guest, codes_of, left, linked_to, say_mine, send_form, sign_in, sign_up, token_of, who

pytestmark = pytest.mark.usefixtures("db", "clock")

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Mobile Safari/604.1"


def use(api, token, **headers):
    return api.post("me/device-link/use/", {"token": token}, **headers)


def devices_of(api):
    return api.get("me/devices/").json()["devices"]


def test_a_link_says_whose_it_is_and_then_works_once():
    first, second = Guest("Otter"), Api()
    first.solve(10, 41)
    first.make()
    token = token_of(first)
    shown = second.post("me/device-link/preview/", {"token": token}).json()["progress"]
    assert (shown["nickname"], shown["boards"], shown["streak"], who(second)) == ("Otter", 1, 1, None)
    assert use(second, token).json() == {"player": {"id": first.id, "kind": "guest"}}
    assert who(second) == who(first)
    assert second.client.cookies["tatami_linked"]["httponly"]
    assert [use(api, token).status_code for api in (second, Api())] == [410, 410]


def test_a_link_ends_after_ten_minutes_and_a_second_leaves_the_first_working(clock):
    first = Guest()
    tokens = [token_of(first) for _ in range(2)]
    clock.shift(timedelta(seconds=599))
    assert use(Api(), tokens[0]).status_code == 200
    clock.shift(timedelta(seconds=1))
    assert [code_of(use(Api(), token)) for token in (tokens[1], "BCDF")] == [(410, "link_ended")] * 2


@pytest.mark.parametrize("typing", [str.lower, " - ".join, "https://example.com/d/#{}".format])
def test_a_code_can_be_typed_loosely(typing):
    assert use(Api(), typing(token_of(Guest()))).status_code == 200


@pytest.mark.django_db(transaction=True)
def test_of_several_that_use_a_link_at_once_one_gets_in():
    token = token_of(Guest())
    replies = at_once([partial(use, Api(), token) for _ in range(5)])
    assert sorted(reply.status_code for reply in replies) == [200, 410, 410, 410, 410]
    assert Device.objects.count() == 2


def test_a_device_with_its_own_progress_merges_nothing_until_it_is_told_to():
    first, second, other = Guest(), Guest(), fresh_code(1)
    first.sync(solved_save(TINY))
    second.sync(solved_save(other))
    own = second.id
    linked_to(first, second)
    assert codes_of(second) == {TINY}
    assert second.get("me/guest-progress/").json()["progress"]["boards"] == 1

    [this] = [row for row in devices_of(second) if row["is_this"]]
    second.post(f"me/devices/{this['id']}/sign-out/", {})
    assert who(second)["id"] == own
    del second.client.cookies["tatami_left"]
    say_mine(linked_to(first, second))
    assert (codes_of(first), left(second)) == ({TINY, other}, ("guest", first.id))


def test_the_first_sees_its_devices_and_signs_one_out_with_its_links():
    first, second = Guest(), Api()
    use(second, token_of(first), HTTP_USER_AGENT=IPHONE)
    token, rows = token_of(second), {row["name"]: row for row in devices_of(first)}
    assert {name: row["is_this"] for name, row in rows.items()} == {"": True, "iPhone · Safari": False}
    path = f"me/devices/{rows['iPhone · Safari']['id']}/sign-out/"
    Guest().post(path, {})
    assert who(second)
    assert [first.post(path, {}).status_code for _ in range(2)] == [204, 204]
    second.id = first.id
    assert code_of(second.try_sync()) == (403, "signed_out")
    assert (left(second), second.client.cookies["tatami_account"].value) == ((first.id, first.id), "")
    assert use(Api(), token).status_code == 410
    assert code_of(first.post(f"me/devices/{rows['']['id']}/sign-out/", {})) == (409, "last_device")


def test_a_link_never_displaces_a_guest_who_came_by_one():
    first, other = Guest(), Guest()
    second, token = linked_to(first), token_of(other)
    assert code_of(use(second, token)) == (409, "already_linked")
    assert (who(second)["id"], use(Api(), token).status_code) == (first.id, 200)


def test_a_guest_who_came_by_a_link_can_sign_up_or_join_an_account(user):
    kept, merged = linked_to(Guest()), linked_to(Guest())
    for api in (kept, merged):
        api.sync(solved_save(TINY))
    ids = kept.id, merged.id
    sign_up(kept)
    assert (kept.id, codes_of(kept)) == (ids[0], {TINY})
    sign_in(merged, user)
    assert merged.get("me/guest-progress/").json()["space"] == ids[1]
    say_mine(merged)
    assert (codes_of(Api(user)), left(merged)) == ({TINY}, (ids[1], merged.id))


def test_a_link_opens_an_accounts_play_and_not_the_account(administrator):
    first = Api(administrator)
    shown = Api().post("me/device-link/preview/", {"token": token_of(first)}).json()
    second = linked_to(first)
    assert (shown["email"], who(second)["kind"], second.get("me/").json()["user"]) == (
        "a…@example.com",
        "account",
        None,
    )
    assert second.sync(solved_save(TINY))["results"][0]["status"] == "accepted"
    assert {second.client.get(path).status_code for path in ("/accounts/", "/accounts/data/", "/admin/")} == {302}
    assert code_of(second.post("me/forget/", {})) == (409, "has_account")
    send_form(second, "/accounts/logout/")
    assert (who(second), devices_of(first)) == (None, [])


@pytest.mark.parametrize("change", [{"password": PASSWORD}, {"email_changes": 1}, {"is_active": False}])
def test_a_new_password_or_email_ends_an_accounts_devices_and_links(api, change):
    second, token = linked_to(api), token_of(api)
    User.objects.update(**change)
    assert (second.try_sync().status_code, use(Api(), token).status_code) == (403, 410)


def test_using_a_link_signs_out_whoever_was_signed_in(api):
    guest = Guest()
    assert who(linked_to(guest, api))["id"] == guest.id == api.client.cookies["tatami_account"].value
    assert api.get("me/").json()["user"] is None


def test_a_player_has_only_so_many_devices(monkeypatch, clock):
    monkeypatch.setattr(devices, "MOST", 3)
    first = Guest()
    for _ in range(5):
        clock.shift(timedelta(days=1))
        last = linked_to(first)
    assert (len(devices_of(first)), who(last)) == (3, who(first))
