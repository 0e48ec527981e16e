"""Who may see each page of the admin, and make each change."""

import pytest
from django.contrib.admin.models import LogEntry
from django.utils import timezone

from accounts.models import EDITORS, User
from play.models import Report, StreakCredit
from puzzles import catalog
from puzzles.models import Board, CatalogEntry, Daily, Order
from tests.making import AMBIGUOUS, fresh_code, make_user
from tests.play.admin.visiting import PAGES, as_user, everything

pytestmark = pytest.mark.usefixtures("clock")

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
        lambda ids: Daily.objects.filter(game="patches").get(date="2026-06-11").board_id == ids["spare"],
    ),
    (
        "puzzles/daily/day/2026-06-11/",
        {"other": "2026-06-17"},
        lambda ids: (
            list(Daily.objects.filter(game="patches").order_by("date").values_list("board", flat=True))
            == ids["dailies"][::-1]
        ),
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
        {"date": "2026-06-09", "player": "{user}", "reason": "Asked"},
        lambda ids: StreakCredit.objects.filter(player__account=ids["user"], date="2026-06-09").exists(),
    ),
    (
        "accounts/user/",
        {"action": "make_editor", "_selected_action": "{user}"},
        lambda ids: User.objects.filter(pk=ids["user"], is_staff=True, groups__name=EDITORS).exists(),
    ),
]


def state(board):
    return Board.objects.filter(pk=board).values_list("state", flat=True).first()


@pytest.mark.thorough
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
