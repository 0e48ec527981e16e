from uuid import uuid4

import pytest

from puzzles.engine.board import Patch
from puzzles.engine.code import decode
from puzzles.engine.solver import solve
from puzzles.practice import dealing
from puzzles.practice.making import what_is_left
from puzzles.practice.positions import TOPICS
from puzzles.shipped import read_collection
from tests.making import Api
from tests.solves import OPENED, Solving

pytestmark = pytest.mark.django_db


def deal(client, **query):
    return client.get("/api/v1/practice/", query)


def test_a_guest_is_dealt_positions_with_their_answers_and_reasons(client, django_assert_num_queries):
    with django_assert_num_queries(0):
        positions = deal(client, technique="look_ahead", game="shikaku", level=4, count=3).json()["positions"]
    assert len({position["code"] for position in positions}) == 3
    for position in positions:
        patches = {Patch(*patch) for patch in position["given"] + position["answers"]}
        assert patches == set(solve(decode(position["code"])).solutions[0])
        assert "Look ahead" in [step["title"] for step in position["reasons"][0]]


def test_a_number_names_a_position(client):
    pair = deal(client, technique="only_reach", number=2**31 - 1, count=2).json()["positions"]
    assert deal(client, technique="only_reach", number=2**31).json()["positions"] == pair[1:]


@pytest.mark.parametrize(
    ("name", "value"),
    [("technique", "chain"), ("game", "chess"), ("level", 6), ("level", "x"), ("number", -1), ("count", 4)],
)
def test_a_bad_wish_is_refused_by_name(client, name, value):
    reply = deal(client, **{"technique": "only_fit", name: value})
    assert reply.status_code == 400
    assert name in reply.json()["detail"]


def test_shikaku_has_no_area_to_count(client):
    reply = deal(client, technique="area_count", game="shikaku")
    assert reply.status_code == 400
    assert reply.json()["code"] == "not_on_offer"


def test_a_lesson_leads_into_its_practice(client):
    assert 'href="/practice/?technique=shared_cells"' in client.get("/learn/shared-cells/").text


def test_a_players_own_finds_leave_out_hinted_redrawn_and_unsurely_timed_patches(client):
    solving = Solving(read_collection("catalog")[100][1])
    first, second, third, *rest = solving.order
    solving.place([first]).do("hint").place([second, third]).do("undo").place([third])
    solving.away(3600, marked=False).place(rest)
    reply = client.post("/api/v1/review/", solving.body(opened=OPENED), content_type="application/json")
    own = [placement["is_own_find"] for placement in reply.json()["placements"]]
    assert own == [True, False, True, False, False] + [True] * (len(rest) - 1)


@pytest.mark.parametrize("topic", [topic for topic in TOPICS if topic.level == 1], ids=str)
def test_level_one_repeats_nothing_in_fifty_deals(topic):
    assert len({what_is_left(dealing.deal(topic, number)) for number in range(100, 150)}) == 50


def test_the_latest_level_stands_whatever_the_order_and_for_its_player_alone(user):
    def send(level, at, account=user.player.uuid):
        levels = [{"game": "patches", "technique": "only_fit", "level": level, "run": 0, "at": at}]
        return Api(user).post("me/practice-levels/", {"account": str(account), "levels": levels})

    assert [send(*given).json()["levels"][0]["level"] for given in ((4, 0), (2, 0), (3, 900), (5, 800))] == [4, 4, 3, 3]
    assert send(1, 999, account=uuid4()).status_code == 409
