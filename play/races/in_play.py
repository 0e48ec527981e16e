from collections.abc import Collection
from datetime import datetime

from accounts.models import Player

from .models import Race, RaceBoard, Seat


def withheld(keys: Collection[str], asker: Player | None, now: datetime) -> set[str]:
    """A numbered board is everyone's, so it is kept only from those who are racing on it."""
    raced = RaceBoard.objects.filter(fingerprint__in=keys, race__in=Race.objects.open(now))
    own = Seat.objects.filter(is_removed=False, race__starts__isnull=False).exclude(nickname="")
    return {
        key
        for key, entry, race in raced.values_list("fingerprint", "entry", "race")
        if not entry or (asker and own.filter(race=race, player=asker).exists())
    }
