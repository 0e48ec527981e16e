"""Whatever an editor looks for can be found, picked and named."""

import html
import re
from datetime import date

import pytest
from django.contrib.auth.models import Group as Role

from play.feedback import reports
from play.models import Report, StreakCredit
from puzzles import catalog, intake
from puzzles.admin import base
from puzzles.engine.code import encode
from puzzles.formats.credit import Credit
from puzzles.models import Board, Daily, Order, title_text
from tests.groups.friends import Friend
from tests.making import approved, drawn, fresh_code
from tests.play.admin.visiting import Tab, as_user

pytestmark = pytest.mark.usefixtures("clock")


def found(user, path, term):
    return [row.pk for row in as_user(user).get(f"/admin/{path}/", {"q": term}).context["cl"].result_list]


@pytest.mark.parametrize("page", ["puzzles/daily/day/2026-06-11/", "puzzles/catalogentry/{}/change/"])
def test_a_picker_has_pages_and_a_search_and_starts_with_the_newest(editor, monkeypatch, page):
    monkeypatch.setattr(base, "_PICKED_FROM", 2)
    entry, boards = catalog.add(approved(9)), [approved(seed) for seed in range(3)]

    def shown(**query):
        return list(as_user(editor).get(f"/admin/{page.format(entry.pk)}", query).context["boards"])

    assert shown() + shown(page=2) == boards[::-1]
    assert shown(q=f"Board {boards[0].pk}") == boards[:1]


def test_a_board_is_scheduled_from_its_own_page(editor):
    board = approved(1, side=7, difficulty="medium")
    tab = Tab(editor, f"puzzles/board/{board.pk}/change/")
    assert "still to come" in tab.says(do="schedule", day="2026-06-10", daily="patches", board=board.pk)
    tab.send(do="schedule", day="2026-06-11", daily="patches", board=board.pk)
    assert Daily.objects.filter(game="patches").get(date="2026-06-11").board == board


@pytest.mark.parametrize("game", ["patches", "shikaku"])
@pytest.mark.parametrize("day", range(15, 22))
def test_order_some_orders_the_size_of_its_day(editor, game, day):
    client = as_user(editor)
    page = client.get(f"/admin/puzzles/daily/day/2026-06-{day}/?game={game}")
    link = html.unescape(re.search(r'href="([^"]*)">Order some', page.text)[1])
    fields = dict(
        re.findall(r'<select name="(\w+)"(?:(?!</select>).)*?value="([^"]*)" selected', client.get(link).text, re.S)
    )
    client.post(link, {"game": "patches", "count": 1} | fields)
    order, recipe = Order.objects.get(), page.context["recipe"]
    assert (order.game, order.width, order.difficulty) == (recipe.game, recipe.width, recipe.difficulty)


def test_boards_are_found_by_their_theme_and_in_any_letter_case(editor):
    themed, own = (
        intake.admit(fresh_code(1), title_key="pinwheel"),
        intake.admit(fresh_code(2), credit=Credit("Ärsche", "")),
    )
    assert found(editor, "puzzles/board", title_text("pinwheel").upper()) == [themed.pk]
    assert found(editor, "puzzles/board", "ärsche") == [own.pk]


def test_a_group_is_found_by_its_address_and_in_any_letter_case(administrator):
    group = Friend("Otter").make("Ärsche").json()
    for term in ("ärsche", f"https://example.com/friends/{group['id']}/", f"https://example.com/g/{group['invite']}/"):
        assert [str(pk) for pk in found(administrator, "play/group", term)] == [group["id"]]


def test_retire_and_restore_say_only_what_they_did(entries, editor):
    for change in ("retire", "restore"):
        assert "Skipped" not in Tab(editor, f"puzzles/catalogentry/{entries[0].pk}/change/").says(do=change)


def test_an_editor_can_be_made_after_their_group_was_renamed(user, administrator):
    Role.objects.update(name="Curators")
    assert "can now curate" in Tab(administrator, "accounts/user/").says(action="make_editor", _selected_action=user.pk)
    assert type(user).objects.get(pk=user.pk).has_perm("puzzles.change_board")


def test_a_report_on_a_retired_board_reaches_the_queue(entries, user):
    catalog.retire(entries[0])
    Report.objects.create(player=user.player, board=entries[0].board, complaint="faulty")
    assert [board.pk for board in reports.queue()] == [entries[0].board_id]


def test_a_credit_takes_an_email_and_no_day_before_the_launch(user, administrator):
    tab = Tab(administrator, "play/streakcredit/add/")
    assert "The dailies began on" in tab.send(date="2001-01-01", player=user.email, reason="Asked").text
    tab.send(date="2026-06-09", player=user.email.upper(), reason="Asked")
    assert list(StreakCredit.objects.values_list("player__account", "date")) == [(user.pk, date(2026, 6, 9))]


def test_the_log_names_what_was_deleted(administrator):
    role = Role.objects.create(name="Guests of honour")
    Tab(administrator, f"auth/group/{role.pk}/delete/").send(post="yes")
    page = as_user(administrator).get("/admin/admin/logentry/").text
    assert re.search("Group: Guests of honour.*Deleted", page)


def test_an_odd_size_does_not_become_the_catalogs_first_tab(entries):
    catalog.add(intake.admit(encode(drawn("w3 . .\n. . w3")), state="approved"))
    assert list(catalog.sizes("catalog"))[-1] == (3, 2)
    assert Board.objects.filter(width=3, state="published").exists()
