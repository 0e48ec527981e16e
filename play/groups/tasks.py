from datetime import datetime

from .models import Reaction
from .reactions import KEPT

_AT_ONCE = 500


def clean_up(now: datetime) -> None:
    old = Reaction.objects.filter(date__lte=now.date() - KEPT)
    while keys := list(old.values_list("pk", flat=True)[:_AT_ONCE]):
        old.filter(pk__in=keys).delete()
