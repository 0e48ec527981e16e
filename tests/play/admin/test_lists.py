"""The admin's lists: what they find, what they count and what they cost."""

from datetime import date
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from play import tasks
from play.models import Report
from puzzles import catalog, dailies
from puzzles.engine.board import Game
from tests.making import Api, approved, fresh_code, solved_save
from tests.play.admin.visiting import PAGES, as_user

pytestmark = pytest.mark.usefixtures("clock")


def test_boards_are_found_by_number_code_and_filter(ids, editor):
    def found(query):
        return {board.pk for board in as_user(editor).get(f"/admin/puzzles/board/?{query}").context["cl"].result_list}

    assert catalog.find("library", 2000).board_id in found("q=2000")
    assert found(f"q={fresh_code(1)}") == found("state__exact=draft") == {ids["draft"]}
    assert len(found("size=7x7&collection=library")) == len(found("collection=dailies")) == 2
    assert found("size=nonsense") == found("q=zzz") == set()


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
    dailies.released(dailies.today(), as_of=dailies.today(), game=Game.PATCHES)
    dailies.released(date(2026, 6, 9), game=Game.SHIKAKU, as_of=dailies.today())
    listing = as_user(editor).get("/admin/puzzles/board/", {"q": term}).context["cl"]
    assert [listing.model_admin.place(board) for board in listing.result_list] == ([wanted] if wanted else [])


def test_an_entry_is_found_by_its_link(entries, editor):
    listing = as_user(editor).get("/admin/puzzles/catalogentry/", {"q": "/shikaku/2/"}).context["cl"]
    assert [str(entry) for entry in listing.result_list] == ["Library No. 2"]


def test_lists_and_messages_count_what_they_hold(entries, editor):
    client = as_user(editor)
    assert "0 boards to review" in client.get("/admin/play/boardtoreview/").text
    assert "0 played boards" in client.get("/admin/play/boardplay/").text
    assert "By last proof" in client.get("/admin/puzzles/board/").text
    form = {"action": "retire", "_selected_action": [entry.pk for entry in entries[:3]]}
    assert "Retired 3 catalog entries." in client.post("/admin/puzzles/catalogentry/", form, follow=True).text
    dailies.ensure(date(2026, 6, 11), Random(1), game=Game.PATCHES)
    dashboard = client.get("/admin/").text
    assert "1</b> day of Patches dailies" in dashboard
    assert "140 past dailies are still to be made" in dashboard


def test_the_lists_take_a_fixed_number_of_queries(ids, user, administrator, monkeypatch):
    monkeypatch.setattr("play.dashboard.counts._FEW_SOLVES", 0)  # As on a site that is too big to count at each look.

    def counts():
        for page in [page for page in PAGES.split() if "{" not in page]:
            with CaptureQueriesContext(connection) as captured:
                client.get(f"/admin/{page.lstrip('/')}")
            yield page, len(captured)

    client = as_user(administrator)
    tasks.summarise_play()
    few = dict(counts())
    for seed in range(10, 22):
        board = (
            catalog.add(approved(seed)).board
            if seed % 2
            else dailies.ensure(date(2026, 6, seed - 9), Random(seed), game=Game.PATCHES).board
        )
        Api(user).sync(solved_save(board.code))
        Report.objects.create(player=user.player, board=board, complaint="faulty")
    tasks.summarise_play()
    assert dict(counts()) == few


def test_the_menu_begins_with_the_boards(admin_client):
    apps = [app["app_label"] for app in admin_client.get("/admin/").context["app_list"]]
    assert apps == ["puzzles", "play", "accounts", "admin", "auth"]
