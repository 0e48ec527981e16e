"""When a daily comes out, and for how long it counts."""

from datetime import UTC, date, datetime, time, timedelta

_DAY = timedelta(days=1)
_GRACE = timedelta(hours=1)


def release_of(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)


def is_on_time(day: date, begun: datetime, finished: datetime) -> bool:
    """A daily counts on its own UTC day, or within an hour after if it was begun on that day."""
    end = release_of(day) + _DAY
    return finished < end or (begun < end and finished < end + _GRACE)
