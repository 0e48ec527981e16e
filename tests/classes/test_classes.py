"""Cards, pupils, teachers, and what is deleted when."""

import re
import uuid
from datetime import timedelta

import pytest
from django.core.cache import cache
from django.utils import timezone

from accounts import deletion
from accounts.models import Device, Kind, Player
from play.classes import guessing, tasks
from play.models import AssignedBoard, Card, Group, Member, Save
from tests.classes.school import NAMES, School, enter, new_teacher, ok, play, refusal
from tests.making import TINY, Api, at_once, solved_save
from tests.players.guests import codes_of, copy_of, left, linked_to, sign_in, who

WRONG = "BBCC-DDFF-HHJJ"


def pupils():
    return Player.objects.filter(kind=Kind.PUPIL)


def test_a_card_is_forgiving_and_keeps_nothing_but_a_name(school):
    card = school.cards["Otter"]
    assert re.fullmatch(r"\w{4}-\w{4}-\w{4}", card)
    wide = card.translate({n: n + 0xFEE0 for n in range(0x21, 0x7F)})
    for typed in (card.lower(), card.replace("-", " "), card.replace("-", ""), wide, f"http://x/c/#{card}"):
        api = Api()
        response = api.post("classes/enter/", {"card": typed}, HTTP_USER_AGENT="iPad Safari")
        assert ok(response) == {"player": {"id": school.ids["Otter"], "kind": "pupil"}}
    assert set(Device.objects.values_list("name", flat=True)) == {""}


def test_the_next_card_signs_the_last_pupil_out(school):
    tablet = school.pupil("Otter")
    play(tablet, TINY)
    stale = copy_of(tablet)
    school.pupil("Wren", tablet)
    assert codes_of(tablet) == set()
    assert who(stale) is None
    tablet.id = school.ids["Otter"]
    assert refusal(tablet.try_sync(solved_save(TINY))) == (409, "wrong_account")


def test_not_you_takes_effect_with_the_next_request(school):
    tablet = school.pupil()
    tablet.sync()
    tablet.client.cookies["tatami_away"] = tablet.id
    assert refusal(tablet.try_sync()) == (403, "signed_out")
    del tablet.client.cookies["tatami_away"]
    assert who(tablet) is None
    tablet.client.cookies["tatami_away"] = tablet.id
    assert who(school.pupil("Otter", tablet))["id"] == school.ids["Otter"]


def test_a_parent_who_signs_in_ends_the_pupil(school, user):
    home = school.pupil()
    sign_in(home, user)
    assert (who(home)["kind"], home.client.cookies["tatami_pupil"].value) == ("account", "")
    assert not Device.objects.filter(has_ended=False).exists()


def test_a_card_never_takes_a_guests_only_way_back(school):
    first = Api().enrol()
    second = linked_to(first)
    [own] = [each["id"] for each in ok(first.get("me/devices/"))["devices"] if each["is_this"]]
    ok(first.post(f"me/devices/{own}/sign-out/", {}), 204)
    assert refusal(second.post("classes/enter/", {"card": school.cards["Otter"]})) == (409, "already_linked")


def test_a_ticket_hands_work_in_and_ends_with_its_card(school):
    tablet = school.pupil("Otter")
    body = {"ticket": ok(tablet.get("me/"))["pupil"]["ticket"], "saves": [solved_save(TINY), {"v": 1}]}
    school.pupil("Wren", tablet)
    assert ok(tablet.post("classes/hand-in/", body)) == {"results": ["accepted", "refused"]}
    assert (codes_of(tablet), codes_of(school.pupil("Otter"))) == (set(), {TINY})
    forged = body | {"ticket": body["ticket"].replace(body["ticket"][:32], school.ids["Wren"].replace("-", ""))}
    assert refusal(tablet.post("classes/hand-in/", forged)) == (403, "ticket_ended")
    ok(school.do("card", "Otter"))
    assert refusal(tablet.post("classes/hand-in/", body)) == (403, "ticket_ended")
    ok(school.teacher.post(f"{school.path}delete/", {}))
    assert refusal(tablet.post("classes/hand-in/", body)) == (410, "pupil_deleted")


def test_wrong_codes_are_limited_but_the_room_gets_in(school, clock):
    def tried(card, address="127.0.0.1"):
        return Api().post("classes/enter/", {"card": card}, REMOTE_ADDR=address).status_code

    for address in ("127.0.0.1", "203.0.113.9"):
        assert [tried(WRONG, address) for _ in range(guessing.MISSES + 1)] == [404] * guessing.MISSES + [429]
    assert tried(school.cards["Otter"]) == 200
    # Where the class has never been, a lucky guess looks like any other.
    assert tried(school.cards["Otter"], "203.0.113.9") == 429
    assert tried(school.cards["Otter"], "203.0.113.10") == 200
    clock.shift(guessing.MISS_SECONDS)
    assert tried(school.cards["Otter"], "203.0.113.9") == 200


def test_a_full_class_may_each_mistype_where_the_room_has_been_forgotten(school):
    cache.clear()
    assert {Api().post("classes/enter/", {"card": WRONG}).status_code for _ in range(4 * 60)} == {404}
    assert who(school.pupil())


def test_a_new_card_ends_the_old_one_and_keeps_the_work(school):
    finder, old = school.pupil(), school.cards["Otter"]
    play(finder, TINY)
    first, second = (ok(school.do("card", "Otter", replaces=old))["pupils"][0]["card"] for _ in range(2))
    assert first == second != old
    assert refusal(finder.try_sync()) == (403, "signed_out")
    assert refusal(Api().post("classes/enter/", {"card": old})) == (404, "unknown_card")
    assert codes_of(enter(first)) == {TINY}


def test_a_removal_can_be_undone_for_thirty_days(school, clock):
    tablet = school.pupil()
    play(tablet, TINY)
    for _ in range(2):
        after = ok(school.do("remove", "Otter"))
    assert ([each["name"] for each in after["pupils"]], after["removed"][0]["name"]) == (NAMES[1:], "Otter")
    assert who(tablet) is None
    assert Api().post("classes/enter/", {"card": school.cards["Otter"]}).status_code == 404
    ok(school.do("rename", "Wren", name="otter"))
    assert refusal(school.do("restore", "Otter")) == (409, "name_taken")
    ok(school.do("rename", "Wren", name="Wren"))
    clock.shift(timedelta(days=29))
    tasks.clean_up(timezone.now())
    assert [each["name"] for each in ok(school.do("restore", "Otter"))["pupils"]] == NAMES
    assert codes_of(school.pupil()) == {TINY}
    ok(school.do("remove", "Otter"))
    tasks.clean_up(timezone.now() + timedelta(days=30))
    deletion.erase_closed(10)
    assert (school.read()["removed"], pupils().count(), Save.objects.count()) == ([], 2, 0)


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ([f"Pupil {n}" for n in range(61)], (400, "class_full")),
        (["Otter", "Wren", "OTTER"], (409, "name_taken")),
        (["Otter", " "], (400, "bad_name")),
        (["O" * 25], (400, "bad_name")),
    ],
)
def test_a_bad_list_makes_nothing(db, names, expected):
    assert refusal(new_teacher().post("classes/", {"name": "4B", "pupils": names})) == expected
    assert not Group.objects.exists()
    assert not pupils().exists()


def test_the_limits(school):
    more = {"pupils": [f"Pupil {n}" for n in range(57)]}
    assert len(ok(school.teacher.post(f"{school.path}pupils/", more), 201)["pupils"]) == 60
    assert refusal(school.teacher.post(f"{school.path}pupils/", {"pupils": ["Mole"]})) == (409, "class_full")
    for _ in range(29):
        School([], school.teacher)
    assert refusal(school.teacher.post("classes/", {"name": "31", "pupils": []})) == (409, "too_many_classes")
    ok(school.teacher.post("groups/", {"name": "Friends", "nickname": "Lynx"}), 201)


def test_a_second_teacher_joins_once_and_inherits_the_class(school):
    second, third, body = new_teacher(), new_teacher(), {"invite": school.read()["invite"]}
    assert ok(second.post("classes/join/", body))["id"] == school.id
    assert third.post("classes/join/", body).status_code == 404
    assert len(ok(second.get(school.path))["pupils"]) == 3
    owner = next(each["id"] for each in school.read()["teachers"] if each["you"])
    for action in ("delete/", f"teachers/{owner}/remove/"):
        assert refusal(second.post(school.path + action, {})) == (403, "not_owner")
    deletion.delete([school.teacher.player])
    [heir] = ok(second.get(school.path))["teachers"]
    assert heir["is_owner"]
    assert refusal(second.post(f"{school.path}teachers/{heir['id']}/remove/", {})) == (409, "last_teacher")
    assert pupils().filter(deleted=None).count() == 3


@pytest.mark.parametrize("how", ["teacher", "account", "admin", "unused"])
def test_deleting_a_class_deletes_its_pupils(school, how):
    school.set(fresh={"count": 1, "size": 4, "difficulty": "easy", "differs": True})
    tablet = school.pupil()
    play(tablet, ok(tablet.get("homework/"))["assignments"][0]["boards"][0]["code"])
    ok(school.do("remove", "Wren"))
    match how:
        case "teacher":
            assert ok(school.teacher.post(f"{school.path}delete/", {})) == {"erased": True}
        case "account":
            deletion.delete([school.teacher.player])
        case "admin":
            Group.objects.all().delete()
        case "unused":
            tasks.clean_up(timezone.now() + timedelta(days=400))
    assert left(tablet) == (tablet.id, "")
    deletion.erase_closed(10)
    assert not any(
        rows.exists() for rows in (pupils(), *(t.objects for t in (Group, Member, Card, AssignedBoard, Save)))
    )


def test_a_class_that_one_pupil_still_uses_is_kept(school, clock):
    home = school.pupil()
    clock.shift(timedelta(days=399))
    who(home)
    tasks.clean_up(timezone.now() + timedelta(days=399))
    assert pupils().filter(deleted=None).count() == 3


def test_each_change_twice_at_once(transactional_db, clock, entries):
    teacher, key = new_teacher(), str(uuid.uuid4())
    tabs = [teacher, copy_of(teacher)]

    def twice(path, body, callers=tabs):
        return sorted(reply.status_code for reply in at_once([lambda api=api: api.post(path, body) for api in callers]))

    assert twice("classes/", {"name": "4B", "pupils": NAMES, "key": key}) == [201, 201]
    [group] = Group.objects.all()
    path = f"classes/{group.pk}/"
    assert twice(f"{path}pupils/", {"pupils": ["Mole"]}) == [201, 409]
    wish = {"title": "T", "due": "2026-06-12", "zone": "UTC", "key": key}
    fresh = {"count": 2, "size": 4, "difficulty": "easy", "differs": True}
    assert twice(f"{path}assignments/", wish | {"fresh": fresh}) == [201, 201]
    found = ok(teacher.get(path))
    assert (len(found["pupils"]), len(found["assignments"])) == (4, 1)
    otter = found["pupils"][0]
    replies = at_once(
        [lambda api=api: ok(api.get("homework/")) for api in (enter(otter["card"]), enter(otter["card"]))]
    )
    assert replies[0] == replies[1]
    assert twice("classes/join/", {"invite": found["invite"]}, [new_teacher(), new_teacher()]) == [200, 404]
    finder = Api()
    at_once(
        [
            lambda: finder.post("classes/enter/", {"card": otter["card"]}),
            lambda: teacher.post(f"{path}pupils/{otter['id']}/card/", {}),
        ]
    )
    assert who(finder) is None
    assert twice(f"{path}delete/", {}) == [200, 404]


def test_a_removed_pupil_gets_no_new_card(school):
    ok(school.do("remove", "Otter"))
    assert refusal(school.do("card", "Otter")) == (404, "not_found")
