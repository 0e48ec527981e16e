"""When a reminder falls due."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

LATEST = timedelta(hours=4)
"""After its time, past which a reminder is no longer worth sending, or keeping for a phone that is off."""


def next_due(at: time, zone: str, now: datetime, sent: datetime | None) -> datetime:
    """The next time that the player's clock shows it, on a later date than the last one came."""
    local = ZoneInfo(zone)
    day = now.astimezone(local).date()
    if sent:
        day = max(day, sent.astimezone(local).date() + timedelta(1))
    while (due := datetime.combine(day, at, local).astimezone(UTC)) <= now:
        day += timedelta(1)
    return due


def seconds_left(at: time, zone: str, now: datetime) -> int:
    """For how long today's is of use. It never runs on into the player's next day."""
    local = ZoneInfo(zone)
    day = now.astimezone(local).date()
    due, midnight = (
        datetime.combine(*parts, local).astimezone(UTC) for parts in ((day, at), (day + timedelta(1), time()))
    )
    return int((min(due + LATEST, midnight) - now).total_seconds()) if due <= now else 0
