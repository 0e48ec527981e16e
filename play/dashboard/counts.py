"""Counting each day's players from their solves, ahead of time, so that the dashboard only reads."""

import time
from datetime import date, datetime, timedelta

from django.db.models import Count, Exists, Max, OuterRef, Q

from accounts.models import Player
from play.saves.models import Save, Solve
from puzzles.days import release_of
from puzzles.models import Daily

from .models import DayCounts, NewcomerDay

DAYS = 28
_SETTLED_AFTER = timedelta(days=10)
"""A week for coming back, and some for solves that were made offline."""
_REST_OVER_WORK = 500
_FEW_SOLVES = 10_000


def days_up_to(today: date) -> list[date]:
    return [today - timedelta(ago) for ago in range(DAYS)]


def is_cheap() -> bool:
    return (Solve.objects.aggregate(last=Max("pk"))["last"] or 0) < _FEW_SOLVES


def refresh(now: datetime, seconds: float) -> None:
    """A day that was costly to count waits long for its next turn, and the stalest come first."""
    deadline, days = time.monotonic() + seconds, days_up_to(now.date())
    known, at_once = DayCounts.objects.in_bulk(days), is_cheap()
    for day in sorted(days, key=lambda day: known[day].counted.timestamp() if day in known else 0):
        if row := known.get(day):
            has_rested = at_once or abs(now - row.counted).total_seconds() > _REST_OVER_WORK * row.seconds
            if not has_rested or row.counted > release_of(day) + _SETTLED_AFTER:
                continue
        if time.monotonic() > deadline:
            return
        began = time.monotonic()
        totals = _count(day) | {"counted": now, "seconds": time.monotonic() - began}
        DayCounts.objects.bulk_create(
            [DayCounts(day, **totals)], update_conflicts=True, unique_fields=["date"], update_fields=list(totals)
        )


def _count(day: date) -> dict[str, int]:
    def on(later: int) -> Q:
        start = release_of(day + timedelta(later))
        return Q(finished__gte=start, finished__lt=start + timedelta(1))

    own = Solve.objects.filter(player=OuterRef("pk"))
    players = Player.objects.filter(pk__in=Solve.objects.filter(on(0)).values("player"))
    new = players.exclude(Exists(own.filter(finished__lt=release_of(day))))
    dailies = list(Daily.objects.filter(date=day).values_list("board__digest", flat=True))
    # A newcomer has no save here until they solve a board, so those who gave up are known only as a total.
    newcomers = NewcomerDay.objects.filter(date=day).first() or NewcomerDay()
    gave_up = max(0, newcomers.started - newcomers.solved)
    return {
        **Solve.objects.filter(on(0)).aggregate(solves=Count("pk"), players=Count("player", distinct=True)),
        **new.aggregate(
            new=Count("pk"),
            back_after_one=Count("pk", filter=Exists(own.filter(on(1)))),
            back_after_seven=Count("pk", filter=Exists(own.filter(on(7)))),
        ),
        "dailies_started": Save.objects.filter(digest__in=dailies, round=1, started=True).count() + gave_up,
        "dailies_solved": Solve.objects.filter(digest__in=dailies, round=1).count(),
    }
