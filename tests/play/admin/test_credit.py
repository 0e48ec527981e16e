"""A board's title and setter go wherever the board goes."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from puzzles import intake
from puzzles.engine.code import decode
from puzzles.formats import json_board
from puzzles.formats.credit import Credit
from puzzles.models import Board
from tests.making import fresh_code
from tests.play.admin.visiting import Tab

pytestmark = pytest.mark.usefixtures("clock")


def credit_of(code):
    return Board.objects.values_list("own_title", "setter").get(code=code)


@pytest.mark.parametrize(("setter", "kept"), [("Otter", "Otter"), ("s" * 45, "s" * 40)])
def test_an_imported_file_keeps_its_credit(editor, setter, kept):
    code = fresh_code(1)
    text = json.dumps(json.loads(json_board.write(decode(code))) | {"title": "Four walls", "setter": setter})
    page = Tab(editor, "puzzles/board/import/").send(file=SimpleUploadedFile("board.json", text.encode()))
    assert credit_of(code) == ("Four walls", kept)
    assert ("was cut" in page.text) == (kept != setter)


def test_a_drawn_draft_keeps_its_credit(editor):
    Tab(editor, "puzzles/board/add/").send(code=fresh_code(1), title="Four walls", setter="Otter")
    assert credit_of(fresh_code(1)) == ("Four walls", "Otter")


def test_an_offer_that_is_edited_as_a_new_draft_keeps_its_credit_and_its_standing(api, editor):
    account = {"account": str(api.user.player.uuid)}
    api.post("my-boards/offers/", account | {"code": fresh_code(1), "title": "Four walls", "setter": "Otter"})
    offered = Board.objects.get()
    Tab(editor, f"puzzles/board/add/?from={offered.pk}").send(code=fresh_code(2))
    assert credit_of(fresh_code(2)) == ("Four walls", "Otter")
    Tab(editor, f"puzzles/board/{offered.pk}/change/").send(do="discard")
    Tab(editor, f"puzzles/board/{Board.objects.get().pk}/change/").send(do="approve")
    assert [offer["status"] for offer in api.post("my-boards/sync/", account).json()["offers"]] == ["accepted"]


@pytest.mark.parametrize("button", ["save", "approve", "schedule"])
def test_every_button_of_a_boards_page_saves_the_credit_that_it_shows(editor, button):
    board = intake.admit(
        fresh_code(1), credit=Credit("Rude", ""), state="approved" if button == "schedule" else "draft"
    )
    tab = Tab(editor, f"puzzles/board/{board.pk}/change/")
    tab.send(do=button, own_title="Polite", setter="Otter", day="2026-06-11", daily="patches", board=board.pk)
    assert credit_of(board.code) == ("Polite", "Otter")
