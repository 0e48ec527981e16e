"""Streaks, as a pure function of days. frontend/static/game/streaks.js is its twin."""

from collections.abc import Set
from datetime import date, timedelta
from typing import NamedTuple

DAYS_PER_FREEZE = 7
MAX_FREEZES = 2
_DAY = timedelta(days=1)


class Streak(NamedTuple):
    current: int
    best: int
    freezes: int
    frozen: list[date]


def count(solved: Set[date], credited: Set[date], forgiven: Set[date], today: date) -> Streak:
    """Count from the days solved on time, those credited to this player, and those forgiven for everyone.

    A credited day counts as solved. A forgiven day, like a frozen one, keeps a streak without adding to it.
    """
    counted = solved | credited
    current = best = freezes = 0
    frozen = []
    day = min(counted, default=today)
    while day <= today:
        if day in counted:
            current += 1
            best = max(best, current)
            freezes = min(MAX_FREEZES, freezes + (current % DAYS_PER_FREEZE == 0))
        elif day == today or day in forgiven:
            pass
        elif freezes:
            freezes -= 1
            frozen.append(day)
        else:
            current = 0
        day += _DAY
    return Streak(current, best, freezes, frozen)
