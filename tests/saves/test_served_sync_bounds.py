"""Syncs at their real limits, against the real server on both databases."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.making import TINY, big_save, placing, save_of, solved_save
from tests.servers import Site
from tests.services.visitor import Visitor

pytestmark = pytest.mark.slow

EMAIL = "player@example.com"
HINT = [{"do": "hint", "at": 5000}]


def brief(visitor, *items, cursor=None):
    response = visitor.post("sync/", {"account": visitor.account, "cursor": cursor, "saves": items, "brief": True})
    assert response.status_code == 200, response.text
    return response.json()


def download(visitor):
    return visitor.session.get(f"{visitor.url}/accounts/data/", timeout=60).json()


@pytest.mark.parametrize("host", ["laptop", "cluster"])
def test_small_requests_about_big_saves_get_bounded_replies_and_lose_nothing(request, host):
    with Site(env=request.getfixturevalue(host)) as site:
        visitor = Visitor(site.url).sign_up(EMAIL)
        cursor = None
        for number in (1, 2, 3):
            cursor = brief(visitor, big_save(round=number), cursor=cursor)["cursor"]
        repeated = visitor.sync(*[save_of(TINY, [])] * 40, cursor=cursor)
        assert [result["status"] for result in repeated.json()["results"]] == ["accepted"] * 40
        assert len(repeated.content) < 2_000_000

        hinted = [save_of(TINY, HINT, round=number) for number in (1, 2, 3)]
        assert [result["status"] for result in brief(visitor, *hinted)["results"]] == ["accepted", *["deferred"] * 2]
        tries = (visitor.sync(*hinted, cursor=cursor) for _ in range(12))
        passed = next(response for response in tries if response.status_code != 429)
        assert [result["status"] for result in passed.json()["results"]] == ["accepted"] * 3
        assert len(passed.content) < 4_000_000
        assert [len(save["logs"]) for save in download(visitor)["saves"]] == [4] * 3

        assert visitor.post("clock/runs/", {"pace": "\ud800"}).status_code == 400
        visitor.post("errors/", {"kind": "TypeError", "release": "ab12", "places": ["pages/play.js:1:234"]})
        assert site.output().count('"places": ["pages/play.js:1:234"]') == 1


@pytest.mark.parametrize("host", ["laptop", "cluster"])
def test_devices_that_race_on_one_board_lose_no_acknowledged_move_and_miss_no_news(request, host):
    def play(number, visitor):
        moves, cursor, after, heard = [], None, None, set()
        for turn in range(12):
            moves += placing([(0, 0, 1, 3)], at=100 * number + turn)
            whole = save_of(TINY, moves, round=1 + number % 3)
            items = [{"after": after, "save": whole | {"logs": [{"moves": moves[-1:], "elapsed": 1}]}}] if after else []
            for item in [*items, whole]:
                reply = brief(visitor, item, solved_save(TINY, round=10 + 20 * number + turn), cursor=cursor)
                cursor, result = reply["cursor"], reply["results"][0]
                heard |= {entry["save"]["round"] for entry in reply["saves"]} | {10 + 20 * number + turn}
                if result["status"] == "accepted":
                    break
            after = {"change": result["change"], "moves": len(moves), "at": moves[-1]["at"]}
        return moves, cursor, heard | {whole["round"]}

    with Site(env=request.getfixturevalue(host)) as site, ThreadPoolExecutor(4) as threads:
        Visitor(site.url).sign_up(EMAIL)
        visitors = [Visitor(site.url).sign_in(EMAIL) for _ in range(4)]
        played = list(threads.map(play, range(4), visitors))
        saves = download(visitors[0])["saves"]
        assert len(saves) == 3 + 4 * 12
        for visitor, (moves, cursor, heard) in zip(visitors, played, strict=True):
            assert moves in [log["moves"] for save in saves for log in save["logs"]]
            heard |= {entry["save"]["round"] for entry in brief(visitor, cursor=cursor)["saves"]}
            assert heard == {save["round"] for save in saves}
