"""When a daily comes out, and for how long it counts. frontend/static/game/streaks.js is the twin."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo

_OPEN_FOR = timedelta(hours=48)
"""So it is open all through its own date in every zone behind UTC, and until the next one's end in every zone ahead."""


def release_of(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)


def close_of(day: date) -> datetime:
    return release_of(day) + _OPEN_FOR


def is_on_time(day: date, finished: datetime) -> bool:
    return finished < close_of(day)


def own_day(now: datetime, zone: tzinfo) -> date:
    """The daily of a player's own date, or the newest if that is not out."""
    return min(now.astimezone(zone).date(), now.astimezone(UTC).date())
