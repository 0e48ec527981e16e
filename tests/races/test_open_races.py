from django.utils import timezone

from play.groups import membership
from play.groups.models import Member
from tests.making import Api, make_user
from tests.races.racers import Racer


def open_for(user):
    return [(each["group_name"], each["race"]["code"]) for each in Api(user).get("groups/races/").json()["races"]]


def test_only_present_members_see_a_groups_open_race(db):
    lynx, otter, stranger = (make_user(f"{name}@example.com") for name in ("lynx", "otter", "stranger"))
    group = membership.create(lynx.player, "Breakfast club", "Lynx", timezone.now())
    membership.join(otter.player, group.invite, "Otter", timezone.now())
    host = Racer("Lynx", lynx).open(group=str(group.pk))
    Racer("Otter", otter).open()

    assert open_for(otter) == [("Breakfast club", host.code)]
    assert open_for(stranger) == []
    assert Api().get("groups/races/").json()["code"] == "signed_out"
    Member.objects.filter(player=otter.player).update(left=timezone.now())
    assert open_for(otter) == []


def test_a_group_shows_its_latest_race_that_is_not_over(db):
    lynx = make_user("lynx@example.com")
    group = membership.create(lynx.player, "Breakfast club", "Lynx", timezone.now())
    first = Racer("Lynx", lynx).open(group=str(group.pk))
    first.act("start")
    second = Racer("Lynx", lynx).open(group=str(group.pk))

    assert open_for(lynx) == [("Breakfast club", second.code)]
    second.act("end")
    first.act("end")
    assert open_for(lynx) == []
