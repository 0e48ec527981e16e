import base64
import fcntl
import re
import uuid

import pytest
from django.utils.translation import trans_real

from frontend import rates
from play.models import Report
from play.urls import api as urlpatterns
from puzzles import isolation
from puzzles.engine.board import Board, Clue
from puzzles.engine.code import encode
from puzzles.engine.proof import prove
from tests.making import AMBIGUOUS, TINY, save_of, solved_save

POSTS = [str(route.pattern) for route in urlpatterns if hasattr(route.callback.view_class, "post")]
# A broken page and an embedded board have no token.
POSTS = [route for route in POSTS if not route.startswith(("errors/", "embed/"))]
WIDE_OPEN = encode(Board(64, 64, (Clue(32, 32),)))
WISH = {"game": "shikaku", "width": 5, "height": 5, "difficulty": "easy"}


def error_of(response):
    assert response.json().keys() == {"code", "detail"}
    return response.status_code, response.json()["code"]


@pytest.mark.parametrize("route", POSTS)
def test_every_post_needs_the_csrf_token_and_refuses_nonsense(route, api, guest_api):
    path = re.sub("<.*?>", str(uuid.uuid4()), re.sub("<int:.*?>", "1", route))
    for caller in (api, guest_api):
        assert error_of(caller.post(path, {}, HTTP_X_CSRFTOKEN="")) == (403, "csrf_failed")
    if route not in ("classes/", "groups/", "races/", "me/guest-progress/", "reminders/"):  # These can be read too.
        assert error_of(api.get(path)) == (405, "method_not_allowed")
    for body in ("[" * 15_000, "{", "[]", '{"pace": "\\u0000", "code": 5, "file": "\\ud800"}', " " * 3_000_000):
        assert error_of(api.post(path, body))[0] in (400, 404, 413)


def test_me_tells_who_is_signed_in(api, guest_api, user):
    assert api.get("me/").json()["user"] == {"id": str(user.player.uuid), "email": user.email, "is_staff": False}
    assert guest_api.get("me/").json()["user"] is None
    assert "no-store" in api.get("me/")["Cache-Control"]


def test_unlimited_deals_what_is_on_offer_and_lists_it_otherwise(guest_api):
    board = guest_api.post("unlimited/", WISH).json()["board"]
    assert board.keys() - {"title"} == {"width", "height", "clues", "code", "difficulty", "score"}
    assert prove(board["code"]).difficulty == board["difficulty"]
    for change in ({"width": 9}, {"difficulty": "brutal"}, {"game": None}):
        refusal = guest_api.post("unlimited/", WISH | change)
        assert error_of(refusal) == (400, "not_on_offer")
        assert "Patches at 6×6, 7×7, 8×8, 10×10" in refusal.json()["detail"]


def test_a_hint_returns_what_is_wrong_and_the_next_patch(guest_api):
    hint = guest_api.post("hint/", {"code": TINY, "patches": [[0, 0, 2, 1]], "marks": [[0, 1, 1]]}).json()
    assert (hint["wrong"], hint["wrong_marks"]) == ([[0, 0, 2, 1]], [[0, 1, 1]])
    assert (hint["clue"], hint["patch"]) == ({"row": 1, "col": 2}, [1, 0, 1, 3])
    assert [(step["technique"], step["cells"]) for step in hint["steps"]] == [("only_fit", [[1, 2]])]


def test_a_caller_that_knows_no_stages_always_gets_a_patch(guest_api):
    work = {"code": "a7x7-4c6d3e2d3c3c4d6e6d8c4", "patches": [], "marks": []}
    whole, staged = (guest_api.post("hint/", work | more).json() for more in ({}, {"stages": True}))
    assert whole["patch"]
    for step in whole["steps"]:
        assert set(step) >= {"technique", "title", "text", "clue", "cells", "rejected", "placed", "area"}
    assert staged["patch"] is None
    assert staged["marks"]


@pytest.mark.parametrize(
    "change",
    [
        {"code": "nonsense"},
        {"patches": [[0, 0, 1, 2], [0, 1, 1, 2]]},
        {"patches": [[1, 1, 2, 2]]},
        {"patches": [[0, 0, 0, 1]]},
        {"marks": [[0, 0, 7]]},
        {"code": "a2x2-3c"},
    ],
)
@pytest.mark.parametrize("path", ["hint/", "check/"])
def test_impossible_work_is_a_400(guest_api, path, change):
    assert error_of(guest_api.post(path, {"code": TINY, "patches": []} | change)) == (400, "bad_board")


def test_a_costly_board_is_refused_and_never_takes_every_worker(guest_api, settings, monkeypatch):
    monkeypatch.setattr(isolation, "_SECONDS_HERE", 60)  # Memory runs out first, however slow the machine.
    body = {"code": WIDE_OPEN, "patches": []}
    assert error_of(guest_api.post("hint/", body)) == (422, "too_costly")
    assert guest_api.post("analyse/", {"text": WIDE_OPEN}).json()["status"] == "gave_up"
    with (settings.DATA_DIR / "solver-0.lock").open("w") as slot:
        fcntl.flock(slot, fcntl.LOCK_EX)
        busy = guest_api.post("hint/", body)
        assert (error_of(busy), busy["Retry-After"]) == ((429, "busy"), "2")
        assert guest_api.post("hint/", {"code": TINY, "patches": []}).status_code == 200


def test_a_child_process_gives_the_same_answers(guest_api, monkeypatch):
    bodies = [{"code": TINY, "patches": []}, {"code": "a3x2-sd3", "patches": []}]
    here = [guest_api.post("hint/", body).json() for body in bodies]
    monkeypatch.setattr(isolation, "_SECONDS_HERE", -1)
    assert [guest_api.post("hint/", body).json() for body in bodies] == here


def test_analyse_reads_a_file_and_settle_mends_it(guest_api):
    found = guest_api.post("analyse/", {"file": base64.b64encode("Title\n2\t\n\t2\n".encode("utf-16")).decode()}).json()
    assert (found["board"]["code"], found["status"], found["ambiguous"]) == (AMBIGUOUS, "multiple", [[0, 1], [1, 0]])
    assert found["notes"] == ['Line 1 was skipped: "Title".']
    assert (
        prove(guest_api.post("make-unique/", {"code": AMBIGUOUS, "patches": []}).json()["code"]).board.game == "shikaku"
    )
    drawing = {"code": AMBIGUOUS, "patches": [[0, 1, 1, 1]]}
    assert guest_api.post("make-unique/", drawing).status_code == 200
    assert error_of(guest_api.post("make-unique/", drawing | {"keep_patches": True})) == (400, "bad_board")
    assert error_of(guest_api.post("analyse/", {"text": TINY, "time_limit": 11})) == (400, "invalid")


def test_a_report_needs_a_solve_and_counts_once(api, guest_api, entries):
    body = {"code": entries[0].board.code, "complaint": "too_hard", "note": "Ouch"}
    assert error_of(guest_api.post("reports/", body)) == (403, "signed_out")
    assert error_of(api.post("reports/", body)) == (409, "not_reportable")
    api.sync(solved_save(body["code"]))
    assert [api.post("reports/", body).status_code for _ in range(2)] == [204, 204]
    assert Report.objects.get().note == "Ouch"


def test_limits_are_for_each_player_or_classroom_and_a_forged_header_does_not_reset_them(
    api, guest_api, clock, monkeypatch
):
    monkeypatch.setitem(rates.PER_MINUTE, "solver", 2)
    body = {"code": TINY, "patches": []}
    assert [api.post("check/", body).status_code for _ in range(3)] == [200, 200, 429]
    answers = [guest_api.post("check/", body, HTTP_X_FORWARDED_FOR=f"192.0.2.{n}") for n in range(81)]
    assert [answer.status_code for answer in answers] == [200] * 80 + [429]
    assert (error_of(answers[-1]), answers[-1]["Retry-After"]) == ((429, "throttled"), "60")


def test_the_schema_covers_every_route(guest_api):
    paths = guest_api.get("schema/?format=json").json()["paths"]
    assert set(paths) == {"/api/v1/" + re.sub(r"<\w+:(\w+)>", r"{\1}", str(route.pattern)) for route in urlpatterns}


def test_every_route_has_a_name_of_its_own():
    assert len({route.name for route in urlpatterns} - {None}) == len(urlpatterns)


@pytest.mark.parametrize(
    ("name", "fields"),
    [("Bar", {"from", "to", "count"}), ("Result", {"status", "save", "change", "on_time", "code", "detail"})],
)
def test_the_schema_names_the_fields_of_nested_objects(guest_api, name, fields):
    assert guest_api.get("schema/?format=json").json()["components"]["schemas"][name]["properties"].keys() == fields


@pytest.mark.parametrize("text", ["\ud800", "a\udfff", "\0"], ids=ascii)
@pytest.mark.parametrize("route", [route for route in POSTS if "<" not in route])
def test_text_that_cannot_be_stored_or_sent_back_is_refused_wherever_it_is(api, route, text):
    for body in ({"pace": text, "complaint": text}, {text: 1}, {"patches": [[{"deep": text}]]}, [text]):
        assert error_of(api.post(route, body)) == (400, "parse_error")


def test_a_whole_emoji_and_a_written_out_escape_are_text(api, entries):
    body = {"code": entries[0].board.code, "complaint": "faulty", "note": "🧩 \\ud800 \\u0000"}
    api.sync(solved_save(body["code"]))
    api.post("reports/", body)
    assert Report.objects.get().note == body["note"]


@pytest.mark.parametrize("text", ["\ud800", "\0"], ids=ascii)
def test_such_text_in_a_save_holds_up_no_other_and_is_never_kept(api, text):
    good = solved_save(TINY)
    bad = [good | {name: text} for name in good] + [save_of(TINY, [{"do": "hint", "at": 1, text: text}])]
    *refused, accepted = api.sync(*bad, good | {text: text})["results"]
    assert {result["status"] for result in refused} == {"refused"}
    assert accepted["save"] == good


def test_the_schema_loads_no_catalogue_for_a_made_up_language(guest_api):
    assert guest_api.get("schema/?format=json&lang=de-x1").json()["paths"]
    assert "de-x1" not in trans_real._translations
