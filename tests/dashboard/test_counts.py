from datetime import UTC, date, datetime, timedelta

import pytest
from django.utils import timezone

from play.dashboard import counts
from play.dashboard.models import DayCounts, NewcomerDay
from play.saves.models import Solve
from tests.making import Api, daily_solve, make_players, make_user
from tests.play.admin.visiting import as_user

pytestmark = pytest.mark.usefixtures("clock", "db")


def play_a_fortnight():
    """Each is the days of June on which one guest solved a board. Today is the 10th."""
    for player, days in zip(make_players(5), ([1, 2, 8], [1, 1], [1, 8, 9], [2, 3], [10]), strict=True):
        for n, day in enumerate(days):
            at = datetime(2026, 6, day, 9, tzinfo=UTC)
            Solve.objects.create(
                player=player, digest=n, begun=at, finished=at, elapsed_ms=1, hints=0, revealed=False, on_time=False
            )


def test_players_are_counted_as_by_hand(editor):
    play_a_fortnight()
    given_up = daily_solve(9)
    given_up["logs"][0]["moves"].pop()
    for name, save in (("a", daily_solve(9)), ("b", given_up)):
        Api(make_user(f"{name}@example.com")).sync(save)
    page = as_user(editor).get("/admin/").text
    rows = DayCounts.objects.exclude(players=0).order_by("date")
    assert list(rows.values_list("date__day", "players", "new", "back_after_one", "back_after_seven")) == [
        (1, 3, 3, 1, 2),
        (2, 2, 1, 1, 0),
        (3, 1, 0, 0, 0),
        (8, 2, 0, 0, 0),
        (9, 2, 1, 0, 0),
        (10, 1, 1, 0, 0),
    ]
    for words in ("next day <i>2 of 4", "seventh <i>2 of 4", "finished <i>1 of 2"):
        assert words in page


def test_first_plays_are_kept_only_for_the_days_that_are_shown(guest_api):
    for day in ("2026-05-13", "2026-05-14", "2026-06-10", "2026-06-11"):
        assert guest_api.post("first-plays/", {"event": "started", "date": day}).status_code == 204
    assert [str(day) for day in NewcomerDay.objects.order_by("date")] == ["2026-05-14", "2026-06-10"]


def test_a_large_site_counts_only_in_the_background_and_rests_by_the_cost(editor, monkeypatch, clock):
    monkeypatch.setattr(counts, "_FEW_SOLVES", 0)
    as_user(editor).get("/admin/")
    assert not DayCounts.objects.exists()
    counts.refresh(timezone.now(), 10)
    DayCounts.objects.update(seconds=1)
    play_a_fortnight()
    for minutes, players in ((5, 0), (5, 1)):
        clock.shift(timedelta(minutes=minutes))
        counts.refresh(timezone.now(), 10)
        assert DayCounts.objects.get(date=date(2026, 6, 10)).players == players
