"""How many runs may be started. A run lasts a minute or more."""

from datetime import datetime, timedelta

from django.db.models import Count, Q
from django.utils.translation import gettext as _

from accounts.models import Player
from play.saves.checks import grouped

from .models import ClockRun

PER_DAY = 1000
"""For one player."""
IN_ALL = 100_000
GUESTS_PER_HOUR = {"address": 3000, "site": 50_000}
"""A guest can always become another, so guests are also counted by address, and all together."""


class TooManyRuns(Exception):
    def __init__(self, detail: str, wait: float | None = None) -> None:
        super().__init__(detail)
        self.wait = wait


def require_room(player: Player | None, now: datetime) -> None:
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
    today = Count("pk", filter=Q(started__range=(midnight, now)))
    counts = ClockRun.objects.filter(player=player).aggregate(all=Count("pk"), today=today)
    if counts["all"] >= IN_ALL:
        raise TooManyRuns(_("Your account is full. It holds up to %(runs)s runs.") % {"runs": grouped(IN_ALL)})
    if counts["today"] >= PER_DAY:
        detail = _("You can start up to %(runs)s runs a day. Try again tomorrow.") % {"runs": grouped(PER_DAY)}
        raise TooManyRuns(detail, (midnight + timedelta(days=1) - now).total_seconds())
