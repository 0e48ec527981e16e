"""A setter offers a board, the editors take it or not, and its credit goes where it goes."""

import io
import json
from datetime import date, timedelta
from random import Random

import pytest

from play.create import offers
from play.models import Offer
from puzzles import catalog, dailies, exchange, intake, states
from puzzles.engine.board import Board as Grid
from puzzles.engine.board import Clue, Game, Shape
from puzzles.engine.code import decode, encode
from puzzles.models import Board
from tests.making import AMBIGUOUS, GIANT, Api, at_once, fresh_code, make_user
from tests.play.admin.visiting import Tab

pytestmark = pytest.mark.usefixtures("clock")
CREDIT = {"title": "Four <Walls>", "setter": "<i>Otter</i>"}


def offer(api, code, **credit):
    return api.post("my-boards/offers/", {"account": str(api.user.player.uuid), "code": code, **CREDIT, **credit})


def listed(api):
    return api.post("my-boards/sync/", {"account": str(api.user.player.uuid)}).json()["offers"]


def statuses(api):
    return [made["status"] for made in listed(api)]


def turned(code):
    board, other = decode(code), {Shape.WIDE: Shape.TALL, Shape.TALL: Shape.WIDE}
    clues = tuple(Clue(col, row, other.get(shape, shape), area) for row, col, shape, area in board.clues)
    return encode(Grid(board.height, board.width, clues))


def test_an_offer_becomes_a_credited_draft_and_the_credit_shows_once_it_is_published(api, client, editor):
    code = fresh_code(1)
    assert offer(api, code).json() == offer(api, code, title="Another").json() == listed(api)[0]
    board = Board.objects.get()
    assert (board.state, statuses(api)) == ("draft", ["waiting"])
    assert "Otter" not in client.get(f"/b/{code}/").text

    client.force_login(editor)
    page = f"/admin/puzzles/board/{board.pk}/change/"
    for path in (page, "/admin/puzzles/board/?source=offered", "/admin/puzzles/board/?q=otter"):
        shown = client.get(path).text
        assert "Four &lt;Walls&gt;" in shown
        assert "&lt;i&gt;Otter" in shown
        assert api.user.email not in shown
    tab = Tab(editor, page.removeprefix("/admin/"))
    for name in ("<b>Heron", "From a stale page"):
        tab.send(do="save", setter=name)
    client.post(page, {"do": "approve"})
    assert statuses(api) == ["accepted"]
    client.post(page, {"do": "publish"})
    assert statuses(api) == ["published"]

    assert api.get("catalog/1/").json()["board"]["setter"] == "<b>Heron"
    for path in ("/catalog/1/", f"/b/{code}/", "/booklet/?last=1"):
        assert "&lt;b&gt;Heron" in client.get(path).text
    [line] = exchange.export_collection("catalog")
    Board.objects.update(setter="")
    list(exchange.import_boards(io.BytesIO(json.dumps(line).encode()), publish=True))
    assert Board.objects.get().setter == "<b>Heron"


def test_a_daily_to_come_reads_as_any_accepted_board(api, client, clock):
    offer(api, fresh_code(1))
    board = Board.objects.get()
    states.approve(board)
    approved = listed(api)
    dailies.put(date(2026, 6, 11), board, clock=dailies.today, game=Game.PATCHES)
    assert listed(api) == approved
    assert "2026-06-11" not in api.client.get("/accounts/data/").text
    clock.shift(timedelta(days=1))
    assert statuses(api) == ["published"]
    assert api.get("daily/today/").json()["board"]["setter"] == CREDIT["setter"]
    assert "&lt;i&gt;Otter" in client.get("/").text


def test_a_copy_of_a_secret_board_is_answered_like_a_new_one_and_takes_no_credit(api, clock):
    secret, draft = dailies.ensure(date(2026, 6, 11), Random(1), game=Game.PATCHES).board, intake.admit(fresh_code(2))
    answers = [offer(api, code) for code in (fresh_code(1), turned(secret.code), draft.code)]
    assert len({(answer.status_code, str(answer.json() | {"code": ""})) for answer in answers}) == 1
    assert list(Board.objects.exclude(setter="").values_list("code", flat=True)) == [fresh_code(1)]
    states.discard(draft)
    clock.shift(timedelta(days=1))
    assert statuses(api) == ["waiting", "duplicate", "declined"]
    assert offer(api, draft.code).json()["status"] == "declined"


def test_what_cannot_be_offered_is_refused_with_its_cause(api, entries):
    offer(api, fresh_code(1))
    causes = {
        AMBIGUOUS: "more than one solution",
        GIANT: "up to 30 cells",
        "nonsense": "not a board code",
        turned(fresh_code(1)): "You have offered this board already",
        turned(entries[0].board.code): "on the site already",
    }
    for code, cause in causes.items():
        assert cause in offer(api, code).json()["detail"]
    assert "40 characters" in offer(api, fresh_code(2), title="x" * 41).json()["detail"]
    assert Offer.objects.count() == 1


@pytest.mark.django_db(transaction=True)
def test_offers_made_at_once_count_once_and_keep_to_the_limit(user, clock, monkeypatch):
    monkeypatch.setattr(offers, "MOST_IN_A_WEEK", 2)

    def together(*seeds):
        calls = [(Api(user), fresh_code(seed)) for seed in seeds]
        return sorted(at_once([lambda call=call: offer(*call).status_code for call in calls]))

    assert together(1, 1) == [200, 200]
    assert together(2, 3) == [200, 429]
    assert Board.objects.count() == 2
    clock.shift(timedelta(days=7))
    assert together(1, 4) == [200, 200]


def test_deleting_an_account_withdraws_its_drafts_and_takes_its_name_off_the_rest(api, user):
    offer(Api(make_user("other@example.com")), fresh_code(3), setter="Heron")
    for seed in (1, 2, 3):
        offer(api, fresh_code(seed))
    assert len(api.client.get("/accounts/data/").json()["offers"]) == 3
    board = Board.objects.get(code=fresh_code(1))
    states.approve(board)
    catalog.add(board)
    user.delete()
    left = {board.code: (board.own_title, board.setter) for board in Board.objects.all()}
    assert left == {fresh_code(1): (CREDIT["title"], ""), fresh_code(3): (CREDIT["title"], "Heron")}
