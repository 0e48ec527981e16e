import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from play.models import Save, Solve
from play.saves import checks, sync
from tests.making import TINY, Api, many_solved_saves, placing, save_of

pytestmark = pytest.mark.usefixtures("clock")

TOP, BOTTOM = [0, 0, 1, 3], [1, 0, 1, 3]
FIRST, SECOND = placing([TOP], at=1000), placing([BOTTOM], at=2000)


def following(moves, change=1, count=1, at=1000, **fields):
    return {"after": {"change": change, "moves": count, "at": at}, "save": save_of(TINY, moves, opened=1000, **fields)}


@pytest.fixture
def cursor(api):
    """Of a device that has sent one move."""
    return api.sync(save_of(TINY, FIRST), brief=True)["cursor"]


def test_a_save_is_acknowledged_and_does_not_come_back(api):
    reply = api.sync(save_of(TINY, FIRST), brief=True)
    assert reply["results"] == [{"status": "accepted", "change": 1, "on_time": False}]
    assert reply["saves"] == []
    assert api.sync(cursor=reply["cursor"])["saves"] == []


def test_a_save_comes_back_once_when_the_server_holds_more(api, user, cursor):
    Api(user).sync(save_of(TINY, FIRST + SECOND))
    reply = api.sync(save_of(TINY, FIRST), cursor=cursor, brief=True)
    assert reply["results"][0]["save"] == save_of(TINY, FIRST + SECOND)
    assert reply["saves"] == []


def test_another_devices_saves_arrive_around_those_acknowledged(api, user):
    theirs, ours = many_solved_saves(450)[:250], many_solved_saves(450)[250:]
    for start in (0, 125):
        Api(user).sync(*theirs[start : start + 125])
    reply = api.sync(*ours, brief=True)
    assert [entry["save"] for entry in reply["saves"]] == theirs[:200]
    assert reply["more"]
    rest = api.sync(cursor=reply["cursor"], brief=True)
    assert [entry["save"] for entry in rest["saves"]][:50] == theirs[200:]


def test_new_moves_join_the_stored_ones_and_can_win(api, cursor):
    reply = api.sync(following(SECOND), cursor=cursor, brief=True)
    assert reply["results"] == [{"status": "accepted", "change": 2, "on_time": False}]
    assert Save.objects.get().data == save_of(TINY, FIRST + SECOND)
    assert Solve.objects.exists()


def test_no_new_moves_can_still_add_time(api, cursor):
    api.sync(following([], elapsed=99_000), cursor=cursor, brief=True)
    assert Save.objects.get().data == save_of(TINY, FIRST, elapsed=99_000)


def test_moves_that_follow_part_of_the_stored_log_branch_from_it(api, cursor):
    cursor = api.sync(following(SECOND), cursor=cursor, brief=True)["cursor"]
    hint = [{"do": "hint", "at": 3000}]
    [result] = api.sync(following(hint, change=2), cursor=cursor, brief=True)["results"]
    assert [log["moves"] for log in result["save"]["logs"]] == [FIRST + SECOND, FIRST + hint]


@pytest.mark.parametrize("change", [{"change": 2}, {"count": 2}, {"count": 0}, {"at": 999}, {"round": 2}], ids=str)
def test_moves_that_follow_something_else_are_stale(api, cursor, change):
    assert api.sync(following(SECOND, **change), cursor=cursor, brief=True)["results"] == [{"status": "stale"}]
    assert Save.objects.get().data == save_of(TINY, FIRST)


def test_new_moves_are_stale_with_no_cursor_or_after_a_restore(api, cursor):
    assert api.sync(following(SECOND), brief=True)["results"] == [{"status": "stale"}]
    sync.begin_epoch()
    assert api.sync(following(SECOND), cursor=cursor, brief=True)["results"] == [{"status": "stale"}]


def test_new_moves_are_stale_when_the_round_has_two_logs(api, cursor):
    api.sync(save_of(TINY, SECOND))
    assert api.sync(following(SECOND, change=2), cursor=cursor, brief=True)["results"] == [{"status": "stale"}]


def test_new_moves_that_are_sent_twice_count_once(api, cursor):
    api.sync(following(SECOND), following(SECOND), cursor=cursor, brief=True)
    assert api.sync(following(SECOND), cursor=cursor, brief=True)["results"] == [{"status": "stale"}]
    assert Save.objects.get().data == save_of(TINY, FIRST + SECOND)


@pytest.mark.parametrize(
    ("item", "code"),
    [
        (following(SECOND) | {"after": None}, "malformed"),
        (following(SECOND, count="1"), "malformed"),
        (following(SECOND) | {"save": None}, "malformed"),
        (following(SECOND, logs=[{"moves": [], "elapsed": 0}] * 2), "malformed"),
        (following(placing([[0, 0, 9, 9]])), "malformed"),
        (following([{"do": "hint", "at": 1}] * checks.MAX_MOVES), "too_large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_new_moves_are_refused(api, cursor, item, code):
    assert api.sync(item, cursor=cursor, brief=True)["results"][0]["code"] == code


def test_the_plain_form_takes_only_whole_saves(api, cursor):
    assert api.sync(following(SECOND), cursor=cursor)["results"][0]["status"] == "refused"


def test_a_sync_with_no_news_reads_no_save_and_writes_nothing(api, cursor):
    with CaptureQueriesContext(connection) as queries:
        api.sync(cursor=cursor, brief=True)
    assert [query["sql"].split()[0] for query in queries] == ["SELECT"] * 3
    assert not any("play_save" in query["sql"] for query in queries)


def test_me_tells_a_device_whether_it_is_level_without_a_sync(api, cursor):
    assert api.get("me/").json()["cursor"] == cursor
    later = api.sync(save_of(TINY, FIRST + SECOND))["cursor"]
    assert api.get("me/").json()["cursor"] == later != cursor
    assert "cursor" not in Api().get("me/").json()
