import json
from datetime import date, timedelta
from random import Random

import pytest
from django.contrib.admin.models import LogEntry
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import EDITORS, User
from play import tasks
from play.feedback import reports
from play.models import BoardPlay, Report, StreakCredit
from play.streaks import queries
from puzzles import catalog, dailies, intake
from puzzles.engine.board import Game
from puzzles.engine.code import decode, encode
from puzzles.engine.symmetry import images
from puzzles.formats import json_board
from puzzles.models import Board, CatalogEntry, Daily, Order
from tests.making import AMBIGUOUS, Api, approved, fresh_code, make_user, ms, placing, save_of, solved_save

pytestmark = pytest.mark.usefixtures("clock")

PAGES = """/ puzzles/board/ puzzles/board/add/ puzzles/board/import/ puzzles/board/{draft}/change/
    puzzles/board/{draft}/preview/ puzzles/board/{draft}/history/ puzzles/order/ puzzles/order/add/
    puzzles/order/{order}/change/ puzzles/order/{order}/progress/
    puzzles/catalogentry/ puzzles/catalogentry/{entry}/change/ puzzles/daily/
    puzzles/daily/?game=shikaku puzzles/daily/day/2026-06-11/?game=shikaku
    puzzles/daily/day/2026-06-11/ play/boardplay/ play/boardplay/{played}/change/ play/boardtoreview/
    play/boardtoreview/{played}/change/ play/report/ play/report/{report}/change/ admin/logentry/"""
ADMINISTRATORS_PAGES = """accounts/user/ accounts/user/{user}/change/ auth/group/ play/streakcredit/
    play/streakcredit/add/ play/streakcredit/player/{user}/"""
# Each is an address, a form, and what is true once it has done its work.
CHANGES = [
    (
        "puzzles/board/",
        {"action": "approve", "_selected_action": "{draft}"},
        lambda ids: state(ids["draft"]) == "approved",
    ),
    ("puzzles/board/", {"action": "discard", "_selected_action": "{draft}"}, lambda ids: state(ids["draft"]) is None),
    (
        "puzzles/board/",
        {"action": "publish", "_selected_action": "{spare}"},
        lambda ids: catalog.listed("catalog").last().board_id == ids["spare"],
    ),
    ("puzzles/board/{draft}/change/", {"do": "approve"}, lambda ids: state(ids["draft"]) == "approved"),
    (
        "puzzles/board/add/",
        {"code": fresh_code(9)},
        lambda ids: Board.objects.filter(code=fresh_code(9), state="draft").exists(),
    ),
    (
        "puzzles/order/add/",
        {"game": "patches", "size": "6x6", "difficulty": "easy", "count": "2"},
        lambda ids: Order.objects.filter(game="patches", width=6, height=6, difficulty="easy", count=2).exists(),
    ),
    ("puzzles/order/{order}/change/", {"do": "discard", "board": "{draft}"}, lambda ids: state(ids["draft"]) is None),
    (
        "puzzles/catalogentry/",
        {"action": "retire", "_selected_action": "{entry}"},
        lambda ids: state(ids["played"]) == "retired",
    ),
    (
        "puzzles/catalogentry/",
        {"action": "restore", "_selected_action": "{retired}"},
        lambda ids: CatalogEntry.objects.get(pk=ids["retired"]) in catalog.listed("catalog"),
    ),
    (
        "puzzles/catalogentry/{entry}/change/",
        {"do": "move", "position": "3"},
        lambda ids: catalog.listed("catalog")[2].pk == ids["entry"],
    ),
    (
        "puzzles/catalogentry/{entry}/change/",
        {"do": "replace", "board": "{spare}"},
        lambda ids: catalog.listed("catalog")[0].board_id == ids["spare"],
    ),
    (
        "puzzles/daily/day/2026-06-11/",
        {"board": "{spare}", "confirmed": "yes"},
        lambda ids: Daily.objects.get(date="2026-06-11").board_id == ids["spare"],
    ),
    (
        "puzzles/daily/day/2026-06-11/",
        {"other": "2026-06-17"},
        lambda ids: list(Daily.objects.order_by("date").values_list("board", flat=True)) == ids["dailies"][::-1],
    ),
    (
        "play/report/{report}/change/",
        {"do": "keep"},
        lambda ids: not Report.objects.get().is_open and state(ids["played"]) == "published",
    ),
    (
        "play/boardtoreview/{played}/change/",
        {"do": "retire"},
        lambda ids: not Report.objects.get().is_open and state(ids["played"]) == "retired",
    ),
]
ADMINISTRATORS_CHANGES = [
    (
        "play/streakcredit/add/",
        {"date": "2026-06-09", "user": "{user}", "reason": "Asked"},
        lambda ids: StreakCredit.objects.filter(user=ids["user"], date="2026-06-09").exists(),
    ),
    (
        "accounts/user/",
        {"action": "make_editor", "_selected_action": "{user}"},
        lambda ids: User.objects.filter(pk=ids["user"], is_staff=True, groups__name=EDITORS).exists(),
    ),
]


def state(board):
    return Board.objects.filter(pk=board).values_list("state", flat=True).first()


@pytest.fixture
def ids(entries, user):
    order = Order.objects.create(game="patches", width=6, height=6, difficulty="easy", count=1, made=1)
    played = entries[0].board
    catalog.retire(entries[2])
    scheduled = [dailies.ensure(date(2026, 6, day), Random(day)).board_id for day in (11, 17)]
    Api(user).sync(solved_save(played.code))
    reports.file(user, played.code, "faulty", "<script>alert(1)</script>", timezone.now())
    tasks.summarise_play()
    rows = {"order": order, "draft": intake.admit(fresh_code(1), order=order), "spare": approved(2), "user": user}
    rows |= {"entry": entries[0], "retired": entries[2], "played": played, "report": Report.objects.get()}
    return {name: row.pk for name, row in rows.items()} | {"dailies": scheduled}


def as_user(user):
    client = Client()
    if user:
        client.force_login(user)
    return client


def everything():
    return [
        list(model.objects.order_by("pk").values())
        for model in (Board, CatalogEntry, Daily, Order, Report, StreakCredit)
    ]


def test_who_may_see_each_page(ids, user, editor, administrator):
    clients = [as_user(who) for who in (None, user, editor, administrator)]
    for pages, expected in ((PAGES, [302, 302, 200, 200]), (ADMINISTRATORS_PAGES, [302, 302, 403, 200])):
        for page in pages.split():
            responses = [client.get(f"/admin/{page.lstrip('/').format(**ids)}") for client in clients]
            assert [response.status_code for response in responses] == expected, page
            assert user.email.encode() not in responses[2].content
            assert b"<script>alert" not in responses[3].content
    bare_staff = as_user(make_user("staff@example.com", is_staff=True))
    assert {bare_staff.get(f"/admin/{page.format(**ids)}").status_code for page in PAGES.split()[1:]} == {403}


@pytest.mark.parametrize("role", ["editor", "administrator"])
@pytest.mark.parametrize(
    "change", CHANGES + ADMINISTRATORS_CHANGES, ids=lambda change: f"{change[0]}{next(iter(change[1].values()))[:9]}"
)
def test_who_may_make_each_change_and_it_is_in_the_history(ids, user, request, role, change):
    path, form = f"/admin/{change[0].format(**ids)}", {name: value.format(**ids) for name, value in change[1].items()}
    before, actor = everything(), request.getfixturevalue(role)
    for outsider in (None, user, make_user("staff@example.com", is_staff=True)):
        as_user(outsider).post(path, form)
    assert everything() == before
    assert not LogEntry.objects.exists()
    assert not change[2](ids)
    as_user(actor).post(path, form)
    allowed = change in CHANGES or role == "administrator"
    assert change[2](ids) is allowed
    assert allowed or everything() == before
    assert set(LogEntry.objects.values_list("user", "action_time")) == (
        {(actor.pk, timezone.now())} if allowed else set()
    )


def test_no_route_changes_or_deletes_a_published_board(ids, administrator):
    client, before, board = as_user(administrator), everything(), ids["played"]
    client.post(f"/admin/puzzles/board/{board}/change/", {"code": AMBIGUOUS, "state": "draft", "_save": "1"})
    client.post(f"/admin/puzzles/board/{board}/change/", {"do": "discard"})
    client.post(f"/admin/puzzles/board/{board}/delete/", {"post": "yes"})
    client.post("/admin/puzzles/board/", {"action": "delete_selected", "_selected_action": board, "post": "yes"})
    client.post("/admin/puzzles/board/", {"action": "publish", "_selected_action": ids["draft"]})
    assert (everything(), LogEntry.objects.count()) == (before, 0)


def test_an_import_reports_on_each_board_and_links_to_a_twin(entries, editor, user):
    twin = entries[0].board
    turned = encode(next(images(decode(twin.code))))
    text = "\n".join([fresh_code(1), AMBIGUOUS, turned, "{broken"]).encode()
    for outsider in (None, user):
        as_user(outsider).post("/admin/puzzles/board/import/", {"file": SimpleUploadedFile("b.jsonl", text)})
    response = as_user(editor).post("/admin/puzzles/board/import/", {"file": SimpleUploadedFile("b.jsonl", text)})
    assert [outcome.result for outcome in response.context["outcomes"]] == ["added", "refused", "known", "refused"]
    link = f"/admin/puzzles/board/{twin.pk}/change/".encode()
    assert link in response.content
    assert link in as_user(editor).post("/admin/puzzles/board/add/", {"code": turned}).content


def test_boards_are_found_by_number_code_and_filter(ids, editor):
    def found(query):
        return {board.pk for board in as_user(editor).get(f"/admin/puzzles/board/?{query}").context["cl"].result_list}

    assert catalog.find("library", 2000).board_id in found("q=2000")
    assert found(f"q={fresh_code(1)}") == found("state__exact=draft") == {ids["draft"]}
    assert len(found("size=7x7&collection=library")) == len(found("collection=dailies")) == 2
    assert found("size=nonsense") == found("q=zzz") == set()


def test_a_daily_that_departs_from_its_rule_needs_a_second_yes_before_midnight(ids, editor, clock):
    client, before, path = as_user(editor), everything(), "/admin/puzzles/daily/day/2026-06-11/"
    assert "Thursdays are 7×7 Medium Patches" in client.post(path, {"board": ids["spare"]}).text
    clock.shift(timedelta(hours=12))
    assert "has been released" in client.post(path, {"board": ids["spare"], "confirmed": "yes"}, follow=True).text
    assert everything() == before


def test_odd_times_go_up_for_review_and_nothing_retires_by_itself(entries):
    boards = [entry.board for entry in entries[:3]]
    for number in range(10):
        saves = [
            solved_save(board.code, elapsed=(seconds + number) * 1000)
            for board, seconds in zip(boards, (30, 40, 200), strict=True)
        ]
        Api(make_user(f"p{number}@example.com")).sync(*saves)
    Api(make_user("quitter@example.com")).sync(save_of(boards[0].code, placing([[0, 0, 1, 1]])))
    tasks.summarise_play()
    assert BoardPlay.objects.values_list("starts", "solves", "median_seconds").get(board=boards[0]) == (11, 10, 34)
    assert [(board.pk, board.state) for board in reports.queue()] == [(boards[2].pk, "published")]
    for board in boards:
        reports.close(board)
    tasks.summarise_play()
    assert not reports.queue()
    BoardPlay.objects.filter(board=boards[0]).update(ratio=3)
    assert [board.pk for board in reports.queue()] == [boards[0].pk]
    catalog.retire(entries[0])
    assert not reports.queue()


def test_credited_and_forgiven_days_mend_streaks_and_guests_hear_of_theirs(user, api, guest_api):
    for day, owner in ((7, user), (8, None), (9, user)):
        StreakCredit.objects.create(date=date(2026, 6, day), user=owner, reason="Outage")
    assert queries.streak_of(user, dailies.today()).current == 2
    assert api.get("me/").json()["credited"] == ["2026-06-07", "2026-06-09"]
    assert [guest_api.get("me/").json()[name] for name in ("credited", "forgiven")] == [[], ["2026-06-08"]]


def test_the_lists_take_a_fixed_number_of_queries(ids, user, administrator):
    def counts():
        for page in [page for page in PAGES.split() if "{" not in page]:
            with CaptureQueriesContext(connection) as captured:
                client.get(f"/admin/{page.lstrip('/')}")
            yield page, len(captured)

    client = as_user(administrator)
    few = dict(counts())
    for seed in range(10, 22):
        board = (
            catalog.add(approved(seed)).board
            if seed % 2
            else dailies.ensure(date(2026, 6, seed - 9), Random(seed)).board
        )
        Api(user).sync(solved_save(board.code))
        Report.objects.create(user=user, board=board, complaint="faulty")
    tasks.summarise_play()
    assert dict(counts()) == few


@pytest.mark.parametrize(
    ("term", "wanted"),
    [
        ("/catalog/2/", "Catalog No. 2"),
        ("https://example.com/catalog/2/?from=chat", "Catalog No. 2"),
        ("catalog/2", "Catalog No. 2"),
        ("Catalog No. 2", "Catalog No. 2"),
        ("/shikaku/2/", "Library No. 2"),
        ("<http://localhost:8000/shikaku/2/>", "Library No. 2"),
        ("/daily/2026-06-10/", "Daily No. 71 (2026-06-10)"),
        ("https://example.com/daily/2026-06-10/", "Daily No. 71 (2026-06-10)"),
        ("2026-06-10", "Daily No. 71 (2026-06-10)"),
        ("Daily No. 71", "Daily No. 71 (2026-06-10)"),
        ("https://example.com/", "Daily No. 71 (2026-06-10)"),
        ("/daily/shikaku/2026-06-09/", "Shikaku daily No. 70 (2026-06-09)"),
        ("https://example.com/daily/shikaku/", None),
        ("/daily/2026-06-09/", None),
        ("Shikaku daily No. 70", "Shikaku daily No. 70 (2026-06-09)"),
        ("/daily/2026-13-45/", None),
        ("/catalog/999/", None),
    ],
)
def test_a_board_is_found_by_its_link_or_its_name(entries, editor, term, wanted):
    dailies.released(dailies.today())
    dailies.released(date(2026, 6, 9), game=Game.SHIKAKU)
    listing = as_user(editor).get("/admin/puzzles/board/", {"q": term}).context["cl"]
    assert [listing.model_admin.place(board) for board in listing.result_list] == ([wanted] if wanted else [])


def test_an_entry_is_found_by_its_link(entries, editor):
    listing = as_user(editor).get("/admin/puzzles/catalogentry/", {"q": "/shikaku/2/"}).context["cl"]
    assert [str(entry) for entry in listing.result_list] == ["Library No. 2"]


@pytest.mark.parametrize(
    ("mover", "position", "numbers"),
    [(0, 3, [3, 190, 1, 201]), (0, 4, [3, 190, 201, 1]), (4, 2, [1, 201, 3, 190]), (3, 1, [190, 1, 3, 201])],
)
def test_move_counts_only_listed_entries(entries, editor, mover, position, numbers):
    catalog.retire(entries[1])
    client, path = as_user(editor), f"/admin/puzzles/catalogentry/{entries[mover].pk}/change/"
    page = client.post(path, {"do": "move", "position": position}, follow=True)
    assert [entry.number for entry in catalog.listed("catalog")] == numbers
    assert f'max="4" value="{position}"' in page.text
    rows = client.get("/admin/puzzles/catalogentry/?collection__exact=catalog").context["cl"].result_list
    assert [row.listed_position for row in rows if row.number != 2] == [1, 2, 3, 4]


@pytest.mark.parametrize("position", ["0", "6", "99999", "-1", "", "x"])
def test_a_position_out_of_range_is_refused_with_the_range(entries, editor, position):
    before, path = everything(), f"/admin/puzzles/catalogentry/{entries[0].pk}/change/"
    assert "from 1 to 5" in as_user(editor).post(path, {"do": "move", "position": position}, follow=True).text
    assert everything() == before


def test_lists_and_messages_count_what_they_hold(entries, editor):
    client = as_user(editor)
    assert "0 boards to review" in client.get("/admin/play/boardtoreview/").text
    assert "0 played boards" in client.get("/admin/play/boardplay/").text
    assert "By last proof" in client.get("/admin/puzzles/board/").text
    form = {"action": "retire", "_selected_action": [entry.pk for entry in entries[:3]]}
    assert "Retired 3 catalog entries." in client.post("/admin/puzzles/catalogentry/", form, follow=True).text
    dailies.ensure(date(2026, 6, 11), Random(1))
    dashboard = client.get("/admin/").text
    assert "1</b> day of Patches dailies" in dashboard
    assert "140 past dailies are still to be made" in dashboard


def test_the_queue_gives_usual_times_as_no_reason(ids, editor):
    BoardPlay.objects.update(ratio=1.1)
    page = as_user(editor).get("/admin/play/boardtoreview/").text
    assert "It has 1 open report." in page
    assert "times as long" not in page


@pytest.mark.parametrize(("count", "stopped"), [(3, False), (4, True)])
def test_an_import_says_that_it_stopped_only_if_boards_are_left(editor, monkeypatch, count, stopped):
    monkeypatch.setattr("puzzles.admin.drafts._MOST_BOARDS", 3)
    board = json_board.as_dict(decode(fresh_code(1)))
    file = SimpleUploadedFile("boards.json", json.dumps([{"width": 2}, board, board, board][:count]).encode())
    page = as_user(editor).post("/admin/puzzles/board/import/", {"file": file}).text
    assert "1 refused, 1 added, 1 already here." in page
    assert ("Stopped after board 3" in page) is stopped


def days_marked(state, user, administrator):
    months = as_user(administrator).get(f"/admin/play/streakcredit/player/{user.pk}/").context["months"]
    cells = [cell for _, weeks in months for week in weeks for cell in week if cell]
    return sorted(str(day) for day, marked in cells if marked == state)


def test_no_day_before_sign_up_is_missed_and_nor_is_today(user, administrator):
    user.date_joined = timezone.now() - timedelta(2)
    user.save()
    Api(user).sync(solved_save(dailies.released(date(2026, 5, 2)).board.code, at=ms(timezone.now())))
    assert days_marked("missed", user, administrator) == ["2026-06-08", "2026-06-09"]
    assert days_marked("late", user, administrator) == ["2026-05-02"]


def test_a_guests_streak_before_sign_up_is_on_the_calendar(user, administrator):
    Api(user).sync(solved_save(dailies.released(date(2026, 6, 8)).board.code, at=ms("2026-06-08T09:00")))
    assert days_marked("solved", user, administrator) == ["2026-06-08"]
    assert days_marked("missed", user, administrator) == ["2026-06-09"]


def test_no_day_before_the_launch_is_missed(user, administrator):
    user.date_joined = timezone.now() - timedelta(200)
    user.save()
    assert days_marked("missed", user, administrator)[0] == "2026-04-01"


def test_the_menu_begins_with_the_boards(admin_client):
    apps = [app["app_label"] for app in admin_client.get("/admin/").context["app_list"]]
    assert apps == ["puzzles", "play", "accounts", "admin", "auth"]
