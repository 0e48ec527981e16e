"""Every route of a class, as each kind of caller."""

import pytest
from django.urls import resolve

from play.classes.urls import API
from tests.classes.school import FRIDAY, School, new_teacher, ok, refusal
from tests.making import TINY, Api
from tests.players.guests import linked_to

BODIES = {
    "assignments": {"title": "More", "numbers": [3], **FRIDAY},
    "pupils": {"pupils": ["Mole"]},
    "rename_pupil": {"name": "Otto"},
    "classes": {"name": "Another", "pupils": []},
    "names": {"text": "Mole"},
}
IN_A_CLASS = [route for route in API if "class_id" in str(route.pattern)]


@pytest.fixture
def callers(school):
    return {
        "visitor": Api(),
        "guest": Api().enrol(),
        "pupil": school.pupil(),
        "other pupil": School().pupil(),
        "other teacher": School().teacher,
        "teacher's linked device": linked_to(school.teacher),
    }


def path_to(route, school, assignment):
    second = new_teacher()
    ok(second.post("classes/join/", {"invite": school.read()["invite"]}))
    parts = {
        "<uuid:class_id>": school.id,
        "<uuid:assignment_id>": assignment.split("/")[-2],
        "<uuid:pupil_id>": school.ids["Wren"],
        "<uuid:teacher_id>": school.read()["teachers"][-1 if not school.read()["teachers"][-1]["you"] else 0]["id"],
        "<int:number>": "1",
    }
    path = str(route.pattern)
    for name, value in parts.items():
        path = path.replace(name, value)
    return path


def call(api, path):
    match = resolve(f"/api/v1/{path}")
    return api.post(path, BODIES.get(match.url_name, {})) if hasattr(match.func.view_class, "post") else api.get(path)


@pytest.mark.parametrize("route", IN_A_CLASS, ids=lambda route: route.name)
def test_only_its_teacher_can_use_a_class_route(route, school, callers):
    assignment = school.set()
    path = path_to(route, school, assignment)
    before = school.read(), school.grid(assignment)
    for name, api in callers.items():
        assert refusal(call(api, path)) == (404, "not_found"), name
    assert (school.read(), school.grid(assignment)) == before
    assert call(school.teacher, path).status_code in (200, 201, 204)


def test_one_class_cannot_reach_into_another(school):
    other = School(teacher=school.teacher)
    theirs, ours = other.set().split("/")[-2], school.set()
    for path in (f"{school.path}assignments/{theirs}/", f"{ours}pupils/{other.ids['Otter']}/1/"):
        assert school.teacher.get(path).status_code == 404
    assert school.teacher.post(f"{school.path}pupils/{other.ids['Otter']}/remove/", {}).status_code == 404


def test_the_other_routes_as_each_caller(school, callers):
    school.set()
    callers["teacher"] = school.teacher
    teachers = {"other teacher", "teacher"}
    for name, api in callers.items():
        refused = (403, "pupil" if "pupil" in name else "signed_out")
        for response in (api.get("classes/"), call(api, "classes/"), call(api, "classes/names/")):
            assert response.status_code < 300 if name in teachers else refusal(response) == refused, name
        joining = api.post("classes/join/", {"invite": "wrong"})
        assert refusal(joining) == ((404, "not_found") if name in teachers else refused)
        assert refusal(api.post("classes/hand-in/", {"ticket": "a.b:c", "saves": []})) == (403, "ticket_ended")
        homework = api.get("homework/")
        if "pupil" in name:
            assert len(ok(homework)["assignments"]) == (name == "pupil")
        else:
            assert homework.status_code == 403
    for api in callers.values():
        assert school.pupil("Wren", api).id == school.ids["Wren"]
        me = ok(api.get("me/"))
        assert (me["user"], me["player"], me["pupil"]["name"]) == (None, {"id": api.id, "kind": "pupil"}, "Wren")


def test_the_pages_to_print_are_for_its_teachers(school, callers):
    for path in (f"/{school.path}cards/", f"/{school.set()}booklet/"):
        statuses = {name: api.client.get(path).status_code for name, api in callers.items()}
        assert statuses == dict.fromkeys(callers, 302) | {"other teacher": 404}
        page = school.teacher.client.get(path)
        assert page.status_code == 200
        assert "no-store" in page["Cache-Control"]


def test_a_class_is_no_group_of_friends(school):
    invite, pupil = school.read()["invite"], school.pupil()
    for api in (school.teacher, pupil):
        assert ok(api.get("groups/"))["groups"] == []
        for path in ("", "weeks/"):
            assert api.get(f"groups/{school.id}/{path}").status_code == 404
        for action in ("leave", "nickname", "delete", "invite"):
            assert api.post(f"groups/{school.id}/{action}/", {"nickname": "X"}).status_code == 404
    assert Api().post("groups/join/", {"invite": invite, "nickname": "Mole"}).status_code == 404
    assert Api().post("groups/invitation/", {"invite": invite}).status_code == 404


def test_a_pupil_gets_nothing_beyond_their_class(school):
    guest = Api().enrol()
    invite = ok(guest.post("groups/", {"name": "Friends", "nickname": "Lynx"}), 201)["invite"]
    code = ok(guest.post("races/", {"nickname": "Lynx", "game": "patches", "numbers": [1]}), 201)["code"]
    pupil = school.pupil("Otter", guest)
    bodies = {
        "groups/": {"name": "Ours", "nickname": "O"},
        "groups/join/": {"invite": invite, "nickname": "O"},
        "races/": {"nickname": "O", "game": "patches"},
        f"races/{code}/join/": {"nickname": "O"},
        "reminders/": {},
        "me/device-link/": {},
        "me/forget/": {},
        "my-boards/offers/": {"account": pupil.id, "code": TINY},
        "reports/": {},
    }
    for path, body in bodies.items():
        assert refusal(pupil.post(path, body)) == (403, "pupil"), path
    # Whoever played here as a guest is not theirs to take.
    assert ok(pupil.get("me/guest-progress/"))["progress"] is None
    ok(pupil.post("me/guest-progress/", {"account": pupil.id}), 204)
    assert ok(pupil.get("groups/"))["groups"] == []


def test_a_class_race_is_for_the_class_under_its_own_names(clock, entries):
    school = School(["Ian", "Lan", "lan B"])
    wish = {"nickname": None, "game": "patches", "numbers": [1], "group": school.id}
    race = f"races/{ok(school.teacher.post('races/', wish), 201)['code']}/"
    for name, body in {"Ian": {}, "Lan": {"nickname": "Rude"}}.items():
        pupil = school.pupil(name)
        assert [each["race"]["code"] for each in ok(pupil.get("groups/races/"))["races"]] == [race[6:-1]]
        assert ok(pupil.post(f"{race}join/", body))["seat"]["nickname"] == name
    ok(school.teacher.post(f"{race}start/", {}))
    clock.shift(10)
    ok(school.teacher.post(f"{race}end/", {}))
    rematch = f"races/{ok(school.teacher.post(f'{race}rematch/', {}))['code']}/"
    ok(school.do("remove", "Lan"))
    for outsider in (Api(), Api().enrol(), School().pupil(), new_teacher(), pupil):
        for path in (race, f"{race}results/", rematch):
            assert outsider.get(path).status_code == 404
        assert outsider.post(f"{rematch}join/", {"nickname": "Mole"}).status_code == 404
    assert school.pupil("lan B").get(rematch).status_code == 200
