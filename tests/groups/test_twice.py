"""Requests that overlap. PostgreSQL runs them side by side, where SQLite has them take turns."""

import uuid
from functools import partial

import pytest

from accounts.models import User
from play.groups import membership
from play.models import Group, Member
from tests.groups.friends import Friend, fill, gather
from tests.making import Api, at_once

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("clock")]


def statuses(*calls):
    return sorted(response.status_code for response in at_once(calls))


def owners():
    return list(Member.objects.filter(is_owner=True, left=None).values_list("nickname", flat=True))


def test_each_route_twice_at_once():
    group, owner, heron, vole = gather("Otter", "Heron", "Vole")
    fox, here = Friend("Fox"), f"groups/{group['id']}/"

    def twice(friend, path, **body):
        return statuses(*(partial(Api(friend.user).post, path, body) for _ in range(2)))

    for path in ("groups/", here, f"{here}weeks/", here + heron.path_in(group)):
        assert statuses(*(partial(Api(owner.user).get, path) for _ in range(2))) == [200, 200]
    assert twice(fox, "groups/invitation/", invite=group["invite"]) == [200, 200]
    assert twice(fox, "groups/join/", invite=group["invite"], nickname="Fox") == [200, 200]
    assert twice(fox, f"{here}nickname/", nickname="Vixen") == [200, 200]
    assert twice(fox, f"{here}leave/") == [204, 404]
    assert twice(owner, f"{here}rename/", name="Lunch") == [200, 200]
    links = at_once([partial(Api(owner.user).post, f"{here}invite/", {"replaces": group["invite"]}) for _ in range(2)])
    assert {link.json()["invite"] for link in links} == {Group.objects.get().invite} != {group["invite"]}
    assert twice(owner, f"{here}{vole.path_in(group)}remove/") == [200, 404]
    assert twice(owner, f"{here}{heron.path_in(group)}hand-over/") == [204, 403]
    assert twice(heron, f"{here}delete/") == [204, 404]
    assert twice(fox, "groups/", name="Den", nickname="Fox", key=str(uuid.uuid4())) == [201, 201]
    assert Group.objects.get().name == "Den"


def test_the_last_place_goes_to_one():
    group, _ = gather("Otter")
    fill(group, 199)
    assert statuses(*(partial(Friend(name).join, group) for name in ("Fox", "Vole", "Newt"))) == [200, 409, 409]
    assert membership.present().count() == 200


def test_a_player_gets_one_twentieth_group():
    groups, fox = [gather(name)[0] for name in ("Otter", "Heron")], Friend("Fox")
    for _ in range(19):
        fox.make()
    joins = [partial(Api(fox.user).post, "groups/join/", group | {"nickname": "Fox"}) for group in groups]
    assert statuses(fox.make, *joins)[1:] == [409, 409]
    assert membership.present().filter(player=fox.user.player).count() == 20
    assert "20 groups" in fox.make().json()["detail"]


def test_one_of_several_look_alike_nicknames_is_given():
    group, otter = gather("Otter")
    joins = [partial(Friend(name).join, group, nickname) for name, nickname in (("A", "Panda"), ("B", "P\u0430nda"))]
    assert statuses(partial(otter.act, group, "nickname/", nickname="PANDA"), *joins) == [200, 409, 409]


def test_a_group_has_one_owner_when_the_owner_and_the_heirs_go_at_once():
    group, otter, heron, vole, _ = gather("Otter", "Heron", "Vole", "Newt")
    deletions = [User.objects.filter(pk=friend.user.pk).delete for friend in (otter, vole)]
    at_once([*deletions, partial(heron.act, group, "leave/")])
    assert owners() == ["Newt"]


def test_a_group_is_not_handed_to_someone_who_is_leaving():
    group, otter, heron = gather("Otter", "Heron")
    at_once([partial(otter.act, group, f"{heron.path_in(group)}hand-over/"), partial(heron.act, group, "leave/")])
    assert owners() == ["Otter"]


def test_joining_while_a_group_is_deleted_leaves_nothing():
    group, otter = gather("Otter")
    assert statuses(partial(otter.act, group, "delete/"), partial(Friend("Fox").join, group)) in (
        [200, 204],
        [204, 404],
    )
    assert not Member.objects.exists()
