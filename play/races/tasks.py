"""Deleting races."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q

from accounts.models import Kind

from .models import Race, Seat

UNSTARTED_KEPT = timedelta(days=1)
GUESTS_KEPT = timedelta(days=30)
ACCOUNTS_KEPT = timedelta(days=365)
"""For a race in which any seat is an account's."""
FORGOTTEN_AT_ONCE = 20_000
"""By the hourly clean-up: twice what guests may open in an hour."""

_BATCH = 100


def clean_up(now: datetime) -> None:
    """Delete a few at a time, so that no player's write waits long."""
    has_account = Exists(Seat.objects.filter(race=OuterRef("pk"), player__kind=Kind.ACCOUNT))
    old = Race.objects.filter(
        Q(starts=None, ends__lt=now - UNSTARTED_KEPT)
        | Q(~has_account, ends__lt=now - GUESTS_KEPT)
        | Q(ends__lt=now - ACCOUNTS_KEPT)
    )
    keys = list(old.order_by("ends").values_list("pk", flat=True)[:FORGOTTEN_AT_ONCE])
    for start in range(0, len(keys), _BATCH):
        forget(keys[start : start + _BATCH])


@transaction.atomic
def forget(keys: Sequence[int]) -> None:
    """A race whose rematch has gone may have another."""
    races = Race.objects.filter(pk__in=keys)
    Race.objects.filter(rematch__in=list(races.values_list("code", flat=True))).update(rematch="")
    list(races.select_for_update().order_by("pk").values_list("pk"))  # So that nobody is taking a seat meanwhile.
    races.only("pk").delete()
