"""A player's streak, read from their solves and credits. Nothing is cached, so nothing needs rebuilding."""

from datetime import date
from typing import NamedTuple

from django.db.models import Q

from accounts.models import User
from play.saves.models import Solve

from . import counting
from .models import StreakCredit


class Credits(NamedTuple):
    credited: set[date]
    forgiven: set[date]


def credits_of(user: User | None) -> Credits:
    rows = StreakCredit.objects.filter(Q(user=None) | Q(user=user)).values_list("date", "user")
    return Credits({day for day, owner in rows if owner}, {day for day, owner in rows if not owner})


def dailies_of(user: User) -> dict[date, bool]:
    """Say, for each daily that the player has solved, whether it was on time."""
    rows = Solve.objects.filter(user=user, daily_date__isnull=False).values_list("daily_date", "on_time")
    return {day: on_time for day, on_time in rows if day}


def streak_of(user: User, today: date) -> counting.Streak:
    solved = {day for day, on_time in dailies_of(user).items() if on_time}
    return counting.count(solved, *credits_of(user), today)
