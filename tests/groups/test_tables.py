from datetime import UTC, datetime
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from play.models import Solve
from tests.groups.friends import Friend, columns, fill, gather
from tests.making import TINY, ms, save_of, solved_save

pytestmark = pytest.mark.usefixtures("db", "clock")


def june(day, hour=12, minute=0):
    return datetime(2026, 6, day, hour, minute, tzinfo=UTC)


def winners(friend, group):
    weeks = friend.read(group, "weeks/")["weeks"]
    return [(week["monday"], week["points"], [row["nickname"] for row in week["winners"]]) for week in weeks]


def test_a_day_ranks_the_unaided_first_and_times_that_read_the_same_tie():
    group, idle, hinted, checked, slow, otter, heron = gather("Idle", "Hinted", "Checked", "Slow", "Otter", "Heron")
    hinted.solve(10, 12, after=["hint"])
    checked.solve(10, 11, after=["check", "check"])
    slow.solve(10, 31)
    otter.solve(10, 30.9)
    heron.solve(10, 30.1)
    otter.solve(10, 5, at="2026-06-10T10:00", round=2)
    tables = idle.read(group)
    assert columns(tables["day"], "nickname", "rank", "elapsed_ms", "hints", "checks") == [
        ("Otter", 1, 30_900, 0, 0),
        ("Heron", 1, 30_100, 0, 0),
        ("Slow", 3, 31_000, 0, 0),
        ("Checked", 4, 11_000, 0, 2),
        ("Hinted", 5, 12_000, 1, 0),
        ("Idle", None, None, None, None),
    ]
    assert columns(tables["week"], "rank", "points") == [(1, 4), (1, 4), (3, 3), (4, 2), (5, 1), (None, 0)]
    [glance] = hinted.get("groups/").json()["groups"]
    assert (glance["members"], glance["played"]) == (6, 5)
    assert glance["others"] == ["Otter", "Heron", "Slow", "Checked"]
    assert [row["rank"] for row in otter.get("groups/").json()["groups"][0]["day"]] == [1, 1, 3]
    assert [row["rank"] for row in glance["day"]] == [1, 1, 3, 4, 5]


def test_revealed_late_and_impossible_times_show_without_a_rank_or_a_point(clock):
    group, shown, late, quick, offline = gather("Shown", "Late", "Quick", "Offline")
    code = offline.solve(9, 50)
    shown.sync(save_of(code, [{"do": "reveal", "at": ms("2026-06-09T08:00")}]))
    shown.solve(9, 20, round=2)
    clock.move_to(june(11))
    late.solve(9, 20, at="2026-06-11T00:00")
    quick.solve(9, 0.1)
    tables = late.read(group, "?date=2026-06-09")
    assert columns(tables["day"], "status", "rank", "elapsed_ms") == [
        ("ranked", 1, 50_000),
        ("revealed", None, 20_000),
        ("late", None, 20_000),
        ("impossible", None, 100),
    ]
    assert [row["points"] for row in tables["week"]] == [1, 0, 0, 0]


def test_each_daily_has_its_own_tables_and_a_newcomer_brings_the_weeks_solves():
    (group, otter), heron = gather("Otter"), Friend("Heron")
    otter.solve(10, 40, game="shikaku")
    heron.solve(8, 40)
    heron.join(group)
    assert columns(otter.read(group)["week"], "nickname", "points") == [("Heron", 1), ("Otter", 0)]
    assert columns(otter.read(group, "?game=shikaku")["week"], "nickname", "points") == [("Otter", 1), ("Heron", 0)]


@pytest.fixture
def last_week(clock):
    """Otter has 3 + 2 points, Heron 2 + 1 and Vole 1, and it is the first minute of the next week."""
    group, otter, heron, vole = gather("Otter", "Heron", "Vole")
    clock.move_to(june(14, 23, 59))
    for friend, day, seconds in ((otter, 8, 20), (heron, 8, 30), (vole, 8, 40), (otter, 14, 20), (heron, 14, 30)):
        friend.solve(day, seconds)
    assert winners(otter, group) == []
    clock.move_to(june(15, 0))
    assert winners(otter, group) == [("2026-06-08", 5, ["Otter"])]
    assert {row["points"] for row in otter.read(group)["week"]} == {0}
    return group, otter, heron, vole


def test_a_past_week_keeps_its_winner_whoever_joins_leaves_or_returns(last_week):
    group, otter, heron, vole = last_week
    fox = Friend("Fox")
    fox.solve(8, 10)
    fox.solve(14, 10)
    fox.join(group)
    vole.act(group, "leave/")
    otter.act(group, "leave/")
    expected = [("Otter", 5), ("Heron", 3), ("Vole", 1)]
    assert columns(heron.read(group, "?date=2026-06-14")["week"], "nickname", "points") == expected
    vole.join(group)
    assert columns(heron.read(group, "?date=2026-06-14")["week"], "nickname", "points") == expected
    assert winners(heron, group) == [("2026-06-08", 5, ["Otter"])]


def test_a_late_upload_takes_its_place_in_a_past_week(last_week):
    group, otter, _, vole = last_week
    vole.solve(14, 10)
    assert otter.read(group, "?date=2026-06-14")["day"][0]["nickname"] == "Vole"
    assert winners(otter, group) == [("2026-06-08", 5, ["Otter"])]
    vole.solve(10, 10)
    assert winners(otter, group) == [("2026-06-08", 5, ["Otter", "Vole"])]


@pytest.mark.parametrize("gone", [["Otter"], ["Vole"], ["Otter", "Vole"]])
def test_deleted_accounts_lose_their_names_and_move_nobodys_points(last_week, gone):
    group, _, heron, vole = last_week
    vole.act(group, "leave/")
    User.objects.filter(player__member__nickname__in=gone).delete()
    expected = [(None if name in gone else name, points) for name, points in (("Otter", 5), ("Heron", 3), ("Vole", 1))]
    assert columns(heron.read(group, "?date=2026-06-14")["week"], "nickname", "points") == expected
    assert winners(heron, group) == [("2026-06-08", 5, [expected[0][0]])]


def test_older_winners_come_a_page_at_a_time(last_week, clock):
    group, otter, *_ = last_week
    clock.move_to(datetime(2026, 8, 10, tzinfo=UTC))
    assert otter.read(group, "weeks/") == {"weeks": [], "earlier": "2026-06-15"}
    page = otter.read(group, "weeks/?date=2026-06-15")
    assert (columns(page["weeks"], "monday"), page["earlier"]) == ([("2026-06-08",)], None)


def test_head_to_head_counts_the_days_on_which_both_have_a_rank(last_week):
    group, otter, heron, _ = last_week
    for friend, day, seconds in ((otter, 9, 30.2), (heron, 9, 30.7), (otter, 10, 50), (heron, 10, 20), (otter, 11, 9)):
        friend.solve(day, seconds)
    record = otter.read(group, heron.path_in(group))
    assert columns([record], "nickname", "wins", "losses", "ties") == [("Heron", 2, 1, 1)]
    assert [day["outcome"] for day in record["recent"]] == ["win", "loss", "tie", "win"]


def test_tables_take_the_same_few_queries_with_3_members_as_with_200(last_week, clock):
    group, otter, heron, _ = last_week
    here = f"groups/{group['id']}/"
    paths = [f"{here}?date=2026-06-14", "groups/?date=2026-06-14", f"{here}weeks/", here + heron.path_in(group)]

    def count(path):
        with CaptureQueriesContext(connection) as queries:
            assert otter.get(path).status_code == 200
        return len(queries)

    with_three = [count(path) for path in paths]
    with_time = Solve.objects.filter(player=otter.user.player).values()
    clock.move_to(june(14))
    players = fill(group, 200)
    Solve.objects.bulk_create(
        Solve(**row | {"id": None, "player_id": each.pk}) for each in players for row in with_time
    )
    clock.move_to(june(15))
    assert sum(row["rank"] is not None for row in otter.get(paths[0]).json()["day"]) == 199
    assert [count(path) for path in paths] == with_three
    assert max(with_three) <= 10


def test_checks_are_counted_from_the_log_that_finished():
    otter, save = Friend("Otter"), solved_save(TINY)
    wrong = [[0, 0, 1, 1]]
    checked = [{"do": "place", "add": wrong}, {"do": "check"}, {"do": "check", "remove": wrong}]
    save["logs"][0]["moves"][:0] = [move | {"at": 1000} for move in checked]
    save["logs"].append({"moves": [{"do": "check", "at": 900}] * 3, "elapsed": 5})
    otter.sync(save)
    otter.sync(solved_save(TINY, 5000, round=2))
    assert Solve.objects.get().checks == 1


def test_an_ended_weeks_day_tables_stay_as_they_were(clock):
    group, otter, heron, finch = gather("Otter", "Heron", "Finch")
    late = Friend("Lynx")
    for friend, seconds in ((late, 20), (heron, 30), (finch, 40), (otter, 50)):
        friend.solve(10, seconds)
    clock.move_to("2026-06-16T12:00Z")
    late.join(group)
    heron.act(group, "leave/")
    finch.user.delete()
    tables = otter.read(group, "?date=2026-06-10")
    assert columns(tables["day"], "nickname", "rank") == [("Heron", 1), (None, 2), ("Otter", 3)]
    assert (tables["members"], otter.get("groups/?date=2026-06-10").json()["groups"][0]["day"]) == (2, tables["day"])


@pytest.mark.parametrize("seed", range(5))
def test_the_list_of_groups_and_a_groups_own_page_give_the_same_day(clock, seed):
    rng = Random(seed)
    group, otter, *others = gather("Otter", "Heron", "Finch")
    ways = [{}, {"after": ["hint"]}, {"after": ["check"]}, {"after": ["reveal"]}, {"at": "2026-06-10T11:00"}]
    for friend in (otter, *others):
        for day in rng.sample([8, 9, 10], 2):
            friend.solve(day, rng.choice([0.2, 30, 30.4, 50]), **rng.choice(ways))
    for now, leaving in zip(("2026-06-11T12:00Z", "2026-06-16T12:00Z"), others, strict=True):
        clock.move_to(now)
        rng.choice([lambda friend: friend.act(group, "leave/"), lambda friend: friend.user.delete()])(leaving)
        for query in (f"?date=2026-06-{day:02}" for day in (8, 9, 10, 11)):
            played = [row for row in otter.read(group, query)["day"] if row["status"] != "unplayed"]
            assert otter.get(f"groups/{query}").json()["groups"][0]["day"] == played


def test_the_owner_renames_or_hides_someone_who_has_left(clock):
    group, otter, rude, finch = gather("Otter", "Rude", "Finch")
    rude.solve(10, 30)
    clock.move_to("2026-06-16T12:00Z")
    rude.act(group, "leave/")

    def winner(viewer):
        return viewer.read(group, "weeks/")["weeks"][0]["winners"][0]

    assert winner(finch)["former_id"] is None
    path = f"members/{winner(otter)['former_id']}/nickname/"
    assert otter.act(group, path, nickname="finch").status_code == 409
    for given, shown in (("Heron", "Heron"), (None, "Player 1")):
        otter.act(group, path, nickname=given)
        assert winner(finch)["nickname"] == shown
