import json
import logging
import uuid

import pytest
from django.contrib.admin.models import LogEntry
from django.test import Client

from accounts.models import User
from config.logs import JsonFormatter
from play.models import Group, Member
from play.urls import api as urlpatterns
from tests.groups.friends import Friend, code_of, columns, fill, gather
from tests.making import Api

pytestmark = pytest.mark.usefixtures("db", "clock")

# What someone who is no player yet, a stranger, a member and the owner get.
ROUTES = {
    "GET groups/": (403, 200, 200, 200),
    "POST groups/": (201, 201, 201, 201),
    "GET groups/races/": (403, 200, 200, 200),
    "POST groups/invitation/": (200, 200, 200, 200),
    "POST groups/join/": (200, 200, 200, 200),
    "GET groups/{group}/": (403, 404, 200, 200),
    "GET groups/{group}/race/": (403, 404, 200, 200),
    "GET groups/{group}/weeks/": (403, 404, 200, 200),
    "GET groups/{group}/members/{member}/": (403, 404, 200, 200),
    "POST groups/{group}/nickname/": (403, 404, 200, 409),
    "POST groups/{group}/leave/": (403, 404, 204, 204),
    "POST groups/{group}/rename/": (403, 404, 403, 200),
    "POST groups/{group}/invite/": (403, 404, 403, 200),
    "POST groups/{group}/delete/": (403, 404, 403, 204),
    "POST groups/{group}/members/{member}/remove/": (403, 404, 403, 200),
    "POST groups/{group}/members/{member}/nickname/": (403, 404, 403, 200),
    "POST groups/{group}/members/{member}/hand-over/": (403, 404, 403, 204),
    "POST groups/{group}/members/{member}/give-back/": (403, 404, 403, 409),
    "POST groups/{group}/members/{member}/reaction/": (403, 404, 409, 409),
}


def call(caller, route, group, member):
    method, path = route.format(group=group["id"], member=member).split()
    body = {
        "name": "Lunch",
        "nickname": "Newt" if caller.user else "Toad",
        "invite": group["invite"],
        "row": member,
        "reaction": "clap",
    }
    return caller.get(path) if method == "GET" else caller.post(path, body)


def test_the_list_holds_every_route():
    listed = {route.split()[1].format(group="<uuid:group_id>", member="<uuid:member_id>") for route in ROUTES}
    assert listed == {str(route.pattern) for route in urlpatterns if str(route.pattern).startswith("groups/")}


@pytest.mark.parametrize("route", ROUTES)
def test_each_route_as_a_guest_a_stranger_a_member_and_the_owner(route):
    group, owner, member, third = gather("Otter", "Heron", "Vole")
    target = Member.objects.get(player=third.user.player).pk
    answers = [call(caller, route, group, target) for caller in (Api(), Friend("Fox"), member, owner)]
    assert tuple(answer.status_code for answer in answers) == ROUTES[route]
    for answer in answers:
        assert "no-store" in answer["Cache-Control"]
        assert b"@" not in answer.content
        assert str(third.user.player.uuid).encode() not in answer.content


def test_a_stranger_and_a_removed_member_cannot_tell_a_group_from_none():
    group, owner, removed = gather("Otter", "Heron")
    assert owner.act(group, f"{removed.path_in(group)}remove/").json()["invite"] != group["invite"]
    none, target = {"id": uuid.uuid4(), "invite": "a" * 22}, Member.objects.get(player=owner.user.player).pk
    for caller in (removed, Friend("Fox")):
        assert caller.get("groups/").json()["groups"] == []
        for route in list(ROUTES)[3:]:
            real, made_up = call(caller, route, group, target), call(caller, route, none, uuid.uuid4())
            assert (real.status_code, real.content) == (404, made_up.content), route


def test_an_owner_cannot_reach_another_groups_member():
    (group, owner), (other, stranger) = gather("Otter"), gather("Fox")
    assert owner.get(f"groups/{group['id']}/{stranger.path_in(other)}").status_code == 404
    for action in ("remove/", "hand-over/"):
        assert owner.act(group, stranger.path_in(other) + action).status_code == 404
    assert code_of(owner.act(group, f"{owner.path_in(group)}remove/")) == (409, "own_membership")


def test_an_invitation_tells_the_name_alone_until_it_is_replaced():
    group, owner = gather("Otter")
    assert Api().post("groups/invitation/", group).json() == {"name": "Breakfast", "id": None}
    assert owner.post("groups/invitation/", group).json()["id"] == group["id"]
    replaced, newcomer = owner.act(group, "invite/").json(), Friend("Heron")
    assert newcomer.join(group).status_code == 404
    assert newcomer.join(replaced).json() == {"id": group["id"], "name": "Breakfast"}


def test_guessing_invitations_is_limited_even_for_the_right_guess():
    (group, _), guesser = gather("Otter"), Friend("Fox")
    assert {guesser.post("groups/invitation/", {"invite": f"{n:022}"}).status_code for n in range(60)} == {404}
    assert code_of(guesser.join(group)) == (429, "throttled")


@pytest.mark.parametrize("address", ["/g/{}/", "/ja/g/{}", "/accounts/login/?next=%2Fg%2F{}%2F"])
def test_an_invitation_is_masked_in_the_log(address):
    invite = Group().invite
    error = ValueError(address.format(invite))
    record = logging.LogRecord(
        "django.request", logging.ERROR, "", 0, "Failed: %s", (error,), (ValueError, error, None)
    )
    line = json.loads(JsonFormatter().format(record))
    assert address.format("***") in line["message"]
    assert address.format("***") in line["traceback"]


def test_nicknames_cannot_look_alike_but_ones_own_may_be_respelt():
    group, otter, heron = gather("Otter", "Heron")
    assert code_of(Friend("Fox").join(group, "\u041etter")) == (409, "nickname_taken")
    assert code_of(heron.act(group, "nickname/", nickname="OTTER")) == (409, "nickname_taken")
    assert code_of(heron.act(group, "nickname/", nickname="\u200b")) == (400, "bad_nickname")
    assert code_of(otter.act(group, "rename/", name="x" * 41)) == (400, "bad_name")
    assert otter.act(group, "nickname/", nickname=" OTTER ").json() == {"nickname": "OTTER"}
    otter.act(group, "rename/", name="<i>朝ごはん</i> 🍙")
    assert heron.read(group)["name"] == "<i>朝ごはん</i> 🍙"


def test_a_full_group_says_so_and_has_room_once_someone_leaves():
    group, owner, member = gather("Otter", "Heron")
    fill(group, 200)
    newcomer = Friend("Fox")
    assert "200 members" in newcomer.join(group).json()["detail"]
    assert owner.join(group).status_code == 200
    member.act(group, "leave/")
    assert newcomer.join(group, "Heron").status_code == 200


def test_coming_and_going_within_a_week_leaves_no_rows():
    group, _, member = gather("Otter", "Heron")
    for _ in range(3):
        assert member.act(group, "leave/").status_code == 204
        assert member.join(group).status_code == 200
    assert Member.objects.count() == 2


@pytest.mark.parametrize("query", ["game=chess", "date=2026-06-11", "date=0001-01-01", "date=soon", "game=%00"])
def test_a_bad_day_or_game_is_refused(query):
    group, owner = gather("Otter")
    for path in ("", f"{group['id']}/", f"{group['id']}/weeks/"):
        assert code_of(owner.get(f"groups/{path}?{query}")) == (400, "invalid")


def test_a_group_is_handed_over_passes_on_and_ends_with_its_last_member():
    group, otter, heron, vole = gather("Otter", "Heron", "Vole")
    otter.act(group, f"{vole.path_in(group)}hand-over/")
    assert code_of(otter.act(group, "delete/")) == (403, "not_owner")
    vole.act(group, "leave/")
    assert columns(heron.read(group)["day"], "nickname", "is_owner") == [("Otter", True), ("Heron", False)]
    otter.act(group, "leave/")
    heron.act(group, "leave/")
    assert not Group.objects.exists()


@pytest.fixture
def admin_site(administrator):
    client = Client()
    client.force_login(administrator)
    return client


def test_a_group_passes_on_when_the_admin_deletes_its_owner_and_the_next_in_line_together(admin_site):
    group, otter, heron, vole = gather("Otter", "Heron", "Vole")
    otter.make("Alone")
    chosen = {"action": "delete_selected", "_selected_action": [otter.user.pk, heron.user.pk], "post": "yes"}
    assert admin_site.post("/admin/accounts/user/", chosen).status_code == 302
    assert columns(vole.read(group)["day"], "nickname", "is_owner") == [("Vole", True)]
    assert (Group.objects.count(), Member.objects.count()) == (1, 1)


def test_groups_are_in_the_download_and_go_with_the_account():
    group, otter, heron = gather("Otter", "Heron")
    download = otter.client.get("/accounts/data/")
    assert columns(download.json()["groups"], "group__name", "nickname", "is_owner") == [("Breakfast", "Otter", True)]
    assert b"Heron" not in download.content
    assert group["invite"].encode() not in download.content
    User.objects.get(pk=otter.user.pk).delete()
    assert heron.read(group)["is_owner"]


def test_an_administrator_removes_a_nickname_and_a_group_and_an_editor_cannot(admin_site, editor):
    group, otter, heron = gather("Otter", "Heron")
    otter.act(group, "nickname/", nickname="player l")
    for page in ("group/", "group/?q=Break", f"group/{group['id']}/change/", f"member/?group={group['id']}"):
        text = admin_site.get(f"/admin/play/{page}").text
        assert "Breakfast" in text
        assert group["invite"] not in text
        assert Api(editor).client.get(f"/admin/play/{page}").status_code == 403
    chosen = {"action": "remove_nickname", "_selected_action": [Member.objects.get(player=heron.user.player).pk]}
    admin_site.post("/admin/play/member/", chosen)
    assert heron.read(group)["nickname"] == "Player 2"
    assert "Heron" not in LogEntry.objects.get().object_repr
    admin_site.post(f"/admin/play/group/{group['id']}/delete/", {"post": "yes"})
    assert otter.get("groups/").json()["groups"] == []
