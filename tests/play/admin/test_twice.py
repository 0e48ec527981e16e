"""Each of the admin's forms, sent twice and from a page that has gone stale."""

import re
from datetime import date, timedelta
from functools import partial
from random import Random

import pytest
from django.contrib import admin
from django.contrib.admin import ModelAdmin
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group as Role
from django.contrib.messages import SUCCESS, get_messages
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from accounts.models import User
from play.feedback import reports
from play.models import BoardPlay, Group, Member, Race, Report, Seat, StreakCredit
from puzzles import catalog, dailies, intake, shipped, states, tasks
from puzzles.engine.board import Game
from puzzles.models import Board, Daily, Order
from tests.groups.friends import gather
from tests.making import approved, at_once, fresh_code, make_user
from tests.play.admin.visiting import Tab
from tests.races.racers import lobby

pytestmark = pytest.mark.usefixtures("clock")

THURSDAY = "puzzles/daily/day/2026-06-11/"
ORDER = {"game": "patches", "size": "6x6", "difficulty": "easy", "count": "2"}
FORMS = {
    "approve": ("puzzles/board/{draft}/change/", {"do": "approve"}),
    "discard": ("puzzles/board/{draft}/change/", {"do": "discard"}),
    "publish": ("puzzles/board/{spare}/change/", {"do": "publish"}),
    "approve in a list": ("puzzles/board/?state__exact=draft", {"action": "approve", "_selected_action": "{draft}"}),
    "discard in a list": ("puzzles/board/", {"action": "discard", "_selected_action": "{draft}"}),
    "publish in a list": ("puzzles/board/", {"action": "publish", "_selected_action": "{spare}"}),
    "add to Masters": ("puzzles/board/", {"action": "master", "_selected_action": "{master}"}),
    "draw": ("puzzles/board/add/", {"code": fresh_code(9)}),
    "order": ("puzzles/order/add/", ORDER),
    "cancel": ("puzzles/order/{order}/change/", {"do": "cancel"}),
    "approve ticked": ("puzzles/order/{order}/change/", {"do": "approve", "board": "{draft}"}),
    "discard ticked": ("puzzles/order/{order}/change/", {"do": "discard", "board": "{draft}"}),
    "move": ("puzzles/catalogentry/{entry}/change/", {"do": "move", "position": "3"}),
    "retire": ("puzzles/catalogentry/{entry}/change/", {"do": "retire"}),
    "restore": ("puzzles/catalogentry/{retired}/change/", {"do": "restore"}),
    "replace": ("puzzles/catalogentry/{entry}/change/", {"do": "replace", "board": "{spare}"}),
    "schedule": (THURSDAY, {"board": "{spare}", "confirmed": "yes"}),
    "swap": (THURSDAY, {"other": "2026-06-17"}),
    "close the review": ("play/boardtoreview/{reported}/change/", {"do": "keep"}),
    "retire in review": ("play/boardtoreview/{reported}/change/", {"do": "retire"}),
    "credit": ("play/streakcredit/add/", {"date": "2026-06-09", "player": "{user}", "reason": "Asked"}),
    "forgive": ("play/streakcredit/add/", {"date": "2026-06-09", "reason": "Outage"}),
    "delete a credit": ("play/streakcredit/{credit}/delete/", {"post": "yes"}),
    "title": ("puzzles/board/{spare}/change/", {"do": "save", "own_title": "Once"}),
    "retire in a list": ("puzzles/catalogentry/", {"action": "retire", "_selected_action": "{entry}"}),
    "restore in a list": ("puzzles/catalogentry/", {"action": "restore", "_selected_action": "{retired}"}),
    "edit a credit": ("play/streakcredit/{credit}/change/", {"date": "2026-06-02", "reason": "Outage"}),
    "bar": ("accounts/user/{user}/change/", {"email": "player@example.com"}),
    "make an editor": ("accounts/user/", {"action": "make_editor", "_selected_action": "{user}"}),
    "delete an account": ("accounts/user/{user}/delete/", {"post": "yes"}),
    "rename a role": ("auth/group/{role}/change/", {"name": "Curators"}),
    "delete a role": ("auth/group/{role}/delete/", {"post": "yes"}),
    "delete a group": ("play/group/{group}/delete/", {"post": "yes"}),
    "delete a race": ("play/race/{race}/delete/", {"post": "yes"}),
    "a member's nickname": ("play/member/", {"action": "remove_nickname", "_selected_action": "{member}"}),
    "a racer's nickname": ("play/seat/", {"action": "remove_nickname", "_selected_action": "{seat}"}),
}
READ_ONLY = {"admin/logentry", "play/boardplay", "play/mislabelledboard", "play/report"}


@pytest.fixture
def ids(entries, user):
    order = Order.objects.create(game="patches", width=6, height=6, difficulty="easy", count=3, made=1)
    catalog.retire(entries[2])
    for day in (11, 17):
        dailies.ensure(date(2026, 6, day), Random(day), game=Game.PATCHES)
    Report.objects.create(player=user.player, board=entries[0].board, complaint="faulty")
    rows = {"order": order, "draft": intake.admit(fresh_code(1), order=order), "spare": approved(2), "user": user}
    rows |= {"entry": entries[0], "retired": entries[2], "reported": entries[0].board}
    rows["master"] = intake.admit(shipped.read_collection("masters")[0][1], state="approved")
    rows["credit"] = StreakCredit.objects.create(date=date(2026, 6, 1), reason="Outage")
    gather("Otter")
    lobby("Heron")
    models = {"group": Group, "member": Member, "race": Race, "seat": Seat, "role": Role}
    return {name: row.pk for name, row in rows.items()} | {
        name: model.objects.get().pk for name, model in models.items()
    }


def sendings(name, ids, user):
    path, fields = FORMS[name]
    tab, again = Tab(user, path.format(**ids)), Tab(user, path.format(**ids))
    again.hidden = tab.hidden
    return [partial(one.send, **{key: value.format(**ids) for key, value in fields.items()}) for one in (tab, again)]


def claims_success(response):
    assert response.status_code in (200, 302)
    said = list(get_messages(response.wsgi_request))
    return any(message.level == SUCCESS for message in said) or (response.status_code == 302 and not said)


def test_the_forms_here_cover_every_model_and_action_of_the_admin():
    sent = {(path.split("/")[0] + "/" + path.split("/")[1], fields.get("action")) for path, fields in FORMS.values()}
    for model, owner in admin.site._registry.items():
        if (name := model._meta.label_lower.replace(".", "/")) not in READ_ONLY:
            assert {(name, action) for action in owner.actions or [None]} <= sent


@pytest.mark.parametrize("name", FORMS)
def test_a_form_sent_again_changes_nothing_and_claims_nothing(ids, administrator, name):
    first, second = sendings(name, ids, administrator)
    assert claims_success(first())
    logged, days = LogEntry.objects.count(), list(Daily.objects.filter(game="patches").values())
    assert not claims_success(second())
    assert LogEntry.objects.count() == logged
    assert list(Daily.objects.filter(game="patches").values()) == days


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("name", FORMS)
def test_a_form_sent_twice_at_once_is_done_once(ids, administrator, name):
    assert sorted(map(claims_success, at_once(sendings(name, ids, administrator)))) == [False, True]


@pytest.mark.django_db(transaction=True)
def test_a_file_imported_twice_at_once_adds_each_board_once(editor):
    text = "\n".join(fresh_code(seed) for seed in range(3)).encode()
    tabs = [Tab(editor, "puzzles/board/import/") for _ in range(2)]
    pages = at_once([partial(tab.send, file=SimpleUploadedFile("boards.txt", text)) for tab in tabs])
    results = [result for page in pages for result in re.findall("<td>(Added|Already here)</td>", page.text)]
    assert sorted(results) == ["Added"] * 3 + ["Already here"] * 3


@pytest.mark.django_db(transaction=True)
def test_entries_moved_at_once_keep_distinct_positions(entries):
    at_once([partial(catalog.move, entry, 5 - index) for index, entry in enumerate(entries[:5])])
    assert [entry.position for entry in catalog.listed("catalog")] == [1, 2, 3, 4, 5]


def test_a_form_makes_one_order_for_each_thing_that_it_asks_for(editor):
    tab = Tab(editor, "puzzles/order/add/")
    for count in (2, 2, 3):
        tab.send(**ORDER | {"count": count})
    Tab(editor, "puzzles/order/add/").send(**ORDER)
    assert [order.count for order in Order.objects.order_by("pk")] == [2, 3, 2]


def test_a_cancelled_order_keeps_its_boards_and_gets_no_more(ids, editor):
    assert "with 1 of 3 made" in Tab(editor, f"puzzles/order/{ids['order']}/change/").says(do="cancel")
    tasks.sweep_orders()
    assert Board.objects.filter(order=ids["order"]).count() == 1


def test_a_met_order_cannot_be_cancelled(ids, editor):
    tab = Tab(editor, f"puzzles/order/{ids['order']}/change/")
    tasks.sweep_orders()
    assert tab.says(do="cancel") == "All of the order's boards are made."


def test_a_stale_day_does_not_undo_another_editors_choice(ids, editor):
    tab, theirs = (
        Tab(editor, THURSDAY),
        dailies.put(date(2026, 6, 11), approved(3), clock=dailies.today, game=Game.PATCHES).board,
    )
    assert "has changed since" in tab.says(board=ids["spare"], confirmed="yes")
    assert Daily.objects.filter(game="patches").get(date="2026-06-11").board == theirs


def test_a_confirmed_swap_is_of_the_boards_that_were_warned_of(ids, editor):
    monday = dailies.ensure(date(2026, 6, 15), Random(1), game=Game.PATCHES).date
    tab = Tab(editor, THURSDAY)
    tab.read(tab.send(other=monday))
    theirs = dailies.put(monday, approved(3), clock=dailies.today, game=Game.PATCHES).board
    assert "15 June 2026 has changed since" in tab.says(confirmed="yes")
    assert Daily.objects.filter(game="patches").get(date=monday).board == theirs


@pytest.mark.parametrize("name", ["schedule", "replace"])
def test_choosing_a_board_that_has_been_discarded_says_so(ids, editor, name):
    send, _ = sendings(name, ids, editor)
    states.discard(Board.objects.get(pk=ids["spare"]))
    assert "has been removed" in str(*get_messages(send().wsgi_request))


@pytest.mark.parametrize("name", ["discard", "discard in a list", "discard ticked"])
def test_a_stale_page_does_not_discard_a_draft_that_has_been_approved(ids, editor, name):
    send, _ = sendings(name, ids, editor)
    states.approve(Board.objects.get(pk=ids["draft"]))
    assert "has changed since" in str(*get_messages(send().wsgi_request))
    assert Board.objects.filter(pk=ids["draft"]).exists()


def test_a_stale_users_form_does_not_let_a_barred_editor_back_in(editor, administrator):
    tab = Tab(administrator, f"accounts/user/{editor.pk}/change/")
    User.objects.filter(pk=editor.pk).update(is_active=False)
    assert "has changed since" in tab.says(email=editor.email, is_active="on", is_staff="on")
    assert not User.objects.get(pk=editor.pk).is_active


@pytest.mark.parametrize(("name", "model"), [("a member's nickname", Member), ("a racer's nickname", Seat)])
def test_a_nickname_that_has_changed_since_is_not_removed(ids, administrator, name, model):
    send, _ = sendings(name, ids, administrator)
    model.objects.update(nickname="Polite")
    assert not claims_success(send())
    assert model.objects.get().nickname == "Polite"


def test_removing_a_watchers_nickname_claims_nothing(administrator):
    lobby(None)
    said = Tab(administrator, "play/seat/").says(action="remove_nickname", _selected_action=Seat.objects.get().pk)
    assert said == "Some had no nickname to remove, and were left alone."


def test_a_stale_page_does_not_undo_another_editors_move(ids, entries, editor):
    send, _ = sendings("move", ids, editor)
    catalog.move_in_list(entries[0], 4)
    assert "has moved to position 4" in str(*get_messages(send().wsgi_request))
    assert catalog.listed_positions("catalog")[ids["entry"]] == 4


def test_a_ticked_draft_that_is_approved_during_the_request_is_said_to_be_skipped(ids, editor, monkeypatch):
    send, _ = sendings("approve in a list", ids, editor)
    act = ModelAdmin.response_action

    def after_another_editor(*args, **kwargs):
        states.approve(Board.objects.get(pk=ids["draft"]))
        return act(*args, **kwargs)

    monkeypatch.setattr(ModelAdmin, "response_action", after_another_editor)
    assert "Skipped 1 that has left" in str(*get_messages(send().wsgi_request))


def test_select_all_leaves_alone_a_list_that_has_grown(ids, editor):
    tab = Tab(editor, "puzzles/board/?state__exact=draft")
    intake.admit(fresh_code(3))
    assert "has changed" in tab.says(action="discard", select_across="1", _selected_action=ids["draft"])
    assert Board.objects.filter(state="draft").count() == 2


@pytest.mark.parametrize("button", ["keep", "retire"])
def test_a_review_closes_only_the_reports_that_it_showed(ids, editor, button, clock):
    board = Board.objects.get(pk=ids["reported"])
    refiled = Report.objects.create(player=make_user("again@example.com").player, board=board, complaint="too_easy")
    tab = Tab(editor, f"play/boardtoreview/{board.pk}/change/")
    clock.shift(timedelta(minutes=1))
    Report.objects.filter(pk=refiled.pk).update(created=timezone.now())
    late = Report.objects.create(player=make_user("late@example.com").player, board=board, complaint="too_hard")
    said = tab.says(do=button)
    assert "closed 1 report." in said
    assert "2 reports are still open" in said
    assert set(Report.objects.filter(is_open=True)) == {refiled, late}


def test_a_review_does_not_accept_times_that_turned_odd_after_it_was_opened(ids, editor):
    path = f"play/boardtoreview/{ids['reported']}/change/"
    tab = Tab(editor, path)
    BoardPlay.objects.create(board_id=ids["reported"], starts=20, solves=20, ratio=3, updated=timezone.now())
    tab.send(do="keep")
    assert reports.queue()
    assert "accepted its times" in Tab(editor, path).says(do="keep")
    assert not reports.queue()


def test_replacing_a_board_closes_its_reports(ids, editor):
    Tab(editor, f"puzzles/catalogentry/{ids['entry']}/change/").send(do="replace", board=ids["spare"])
    assert not Report.objects.get().is_open


def test_a_board_retired_with_unread_reports_says_so_and_returns_to_the_queue(ids, editor):
    tab = Tab(editor, f"puzzles/catalogentry/{ids['entry']}/change/")
    tab.send(do="retire")
    assert "1 open report<" in tab.client.get(tab.path).text
    tab.send(do="restore")
    assert [board.pk for board in reports.queue()] == [ids["reported"]]
