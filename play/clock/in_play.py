from collections.abc import Collection
from datetime import datetime

from accounts.models import Player

from .models import ClockBoard
from .runs import GRACE


def withheld(keys: Collection[str], asker: Player | None, now: datetime) -> set[str]:
    dealt = ClockBoard.objects.filter(fingerprint__in=keys, run__ending="", run__deadline__gte=now - GRACE)
    return set(dealt.values_list("fingerprint", flat=True))
