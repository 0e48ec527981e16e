"""Changes to a race take turns. Each holds the race's row until it commits, so it decides on what the last one left."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from .models import Race
from .refusals import Unknown


@contextmanager
def changing(race_id: int) -> Iterator[Race]:
    """Yield the race as it stands, and then store it under its next revision."""
    with transaction.atomic():
        if not (race := Race.objects.select_for_update().filter(pk=race_id).first()):
            raise Unknown
        yield race
        race.revision += 1
        race.save(update_fields=["starts", "ends", "host", "host_seen", "last_seat", "rematch", "revision"])
