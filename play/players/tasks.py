"""Deleting guests who have been away too long, and adding up what the rest have stored."""

import operator
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from functools import reduce

from django.db.models import Q

from accounts import deletion, device_links, guests
from accounts.models import Kind, Player
from frontend.database import giving_way
from play import features
from play.guest_limits import NEW_IN_ALL_AN_HOUR, ROW_BYTES
from play.saves.models import GuestStorage

_AT_ONCE = 200
_ASKED_AGAIN_AFTER = timedelta(days=30)


def clean_up(now: datetime) -> None:
    device_links.drop_old(now)
    for _ in giving_way(_expiring(now)):
        pass
    stored = sum(count() for count in features.gather("personal_data", "guest_bytes"))
    stored += 2 * ROW_BYTES * Player.objects.filter(kind=Kind.GUEST).count()
    GuestStorage.objects.update_or_create(pk=1, defaults={"bytes": stored})
    deletion.erase_closed(20)


def _expiring(now: datetime) -> Iterator[object]:
    """No mark is left, so a browser that returns sends what it still has."""
    today = now.date()
    due = Player.objects.filter(kind=Kind.GUEST, deleted=None, expires__lte=today)
    has_much = reduce(operator.or_, map(Q, features.gather("personal_data", "WORTH_KEEPING")))
    for _ in range(2 * NEW_IN_ALL_AN_HOUR // _AT_ONCE):
        if not (keys := list(due.values_list("pk", flat=True)[:_AT_ONCE])):
            return
        # Each statement asks again whether they are due, since one may be back at this very moment.
        some = due.filter(pk__in=keys)
        staying = some.filter(has_much, seen__gt=today - guests.KEPT)
        for seen in set(staying.values_list("seen", flat=True)):
            staying.filter(seen=seen).update(expires=_next_look(seen or today, today))
        yield some.update(deleted=now, expires=None)


def _next_look(seen: date, today: date) -> date:
    """They may be removed from their group meanwhile."""
    return min(seen + guests.KEPT, today + _ASKED_AGAIN_AFTER)
