"""What each choice of the booklet's form prints, and what it says when that is less than was asked for."""

import json
from datetime import date
from random import Random

import pytest

from puzzles import catalog, dailies
from puzzles.engine.board import Game
from puzzles.models import Daily
from tests.making import AMBIGUOUS, TINY, approved

pytestmark = pytest.mark.usefixtures("clock", "db")


def printed(response, key="name"):
    return [item[key] for page in response.context["pages"] if "is_answers" not in page for item in page["boards"]]


@pytest.mark.parametrize(
    ("query", "numbers", "note"),
    [
        ("first=201&last=900", [201], "The last board is No. 201"),
        ("first=300&last=310", [], "The last board is No. 201"),
        ("collection=library&last=5", [1, 2], "3 of those numbers have no listed board."),
    ],
)
def test_a_range_that_falls_short_says_so(client, entries, query, numbers, note):
    response = client.get(f"/booklet/?{query}")
    assert printed(response, "number") == numbers
    assert note in response.text


def test_a_mix_takes_from_each_kind_climbs_and_stays_the_same_for_one_address(client):
    for seed in range(3):
        for side, difficulty in ((7, "medium"), (6, "medium"), (7, "easy"), (6, "easy")):
            catalog.add(approved(seed, side, difficulty))
    mix = "/booklet/?collection=mix&sizes=patches-6x6&sizes=patches-7x7&difficulties=easy&difficulties=medium"

    def kinds(count):
        return [(board.difficulty, board.width) for board in printed(client.get(f"{mix}&count={count}"), "board")]

    assert kinds(4) == [("easy", 6), ("easy", 7), ("medium", 6), ("medium", 7)]
    assert kinds(2) == [("easy", 6), ("medium", 7)]
    first, again, other = (printed(client.get(f"{mix}&count=4&seed={seed}")) for seed in (1, 1, 2))
    assert first == again != other
    assert "Only 12 boards match." in client.get(f"{mix}&count=13").text
    assert "Tick at least one." in client.get("/booklet/?collection=mix&count=4").text


def test_dailies_of_both_games_print_up_to_today_and_never_later(client):
    tomorrow = dailies.ensure(date(2026, 6, 11), Random(1), game=Game.PATCHES).board
    response = client.get("/booklet/?collection=dailies&since=2026-06-10&until=9999-12-31&first=nonsense")
    assert printed(response) == ["Daily No. 71", "Shikaku Daily No. 71"]
    assert "The dailies after 10 June 2026 are not out yet." in response.text
    assert tomorrow.code not in response.text
    assert printed(client.get("/booklet/?collection=dailies&since=2026-06-11&until=2026-06-12")) == []
    assert client.get("/booklet/?collection=dailies&since=0001-01-01").status_code == 400
    assert Daily.objects.count() == 3


def test_own_boards_print_with_their_credits_as_text_and_only_true_answers(client):
    def sheets(boards):
        choices = {"collection": "own", "answers": "on", "title": "<u>Year 5", "boards": json.dumps(boards)}
        return client.post("/booklet/sheets/", choices)

    response = sheets([{"code": AMBIGUOUS}, {"code": TINY, "title": "<b>Tiny", "setter": "<i>Otter"}])
    assert printed(response, "grade") == ["Several solutions", "Easy"]
    assert [item["name"] for item in response.context["pages"][-1]["boards"]] == ["Board 2"]
    for text in ("&lt;u&gt;Year 5", "&lt;b&gt;Tiny", "&lt;i&gt;Otter", "1 of these boards has no single solution"):
        assert text in response.text
    for bad in ([{"code": "a3x2-w"}], [{"code": TINY}] * 101, [5], {"code": TINY}, [{}]):
        assert sheets(bad).status_code == 400
    assert client.post("/booklet/sheets/", {"collection": "own", "boards": "[" * 200_000}).status_code == 400
