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
    began: date | None


def count(solved: Set[date], credited: Set[date], forgiven: Set[date], newest: date) -> Streak:
    """Count from the days solved on time, those credited to this player, and those forgiven for everyone.

    A credited day counts as solved. A forgiven day, like a frozen one, keeps a streak without adding to it. The newest
    two dailies are open, so neither ends a streak. With no freeze to join them, one that is unsolved holds it as it is.
    """
    counted = solved | credited
    current = best = freezes = 0
    frozen, began = [], None
    day = min(counted, default=newest)
    while day <= newest:
        is_open = day >= newest - _DAY
        if day in counted:
            current, began = current + 1, began or day
            best = max(best, current)
            freezes = min(MAX_FREEZES, freezes + (current % DAYS_PER_FREEZE == 0))
        elif day in forgiven or not current or (is_open and newest not in counted):
            pass
        elif freezes:
            freezes -= 1
            frozen.append(day)
        elif is_open:
            break
        else:
            current, began = 0, None
        day += _DAY
    return Streak(current, best, freezes, frozen, began)
