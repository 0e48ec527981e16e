"""Deleting guests' old runs."""

from datetime import datetime, timedelta

from .models import ClockRun

GUEST_RUNS_KEPT = timedelta(days=90)
FORGOTTEN_AT_ONCE = 100_000
"""By the hourly clean-up: twice what guests may start in an hour."""
_BATCH = 500


def clean_up(now: datetime) -> None:
    """Delete a few at a time, so that no player's write waits long."""
    old = ClockRun.objects.filter(user=None, deadline__lt=now - GUEST_RUNS_KEPT)
    for _batch in range(FORGOTTEN_AT_ONCE // _BATCH):
        if not (keys := list(old.order_by("deadline").values_list("pk", flat=True)[:_BATCH])):
            return
        ClockRun.objects.filter(pk__in=keys, user=None).only("pk").delete()
