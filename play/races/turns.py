"""Changes to a race take turns. Each holds the race's row until it commits, so it decides on what the last one left."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from django.db import transaction
from django.db.models import F

from play.clocks import Clock

from .models import Race, Seat
from .ranking import ranked
from .refusals import Unknown

_CHANGING = ("starts", "ends", "has_ended", "is_locked", "opener", "host", "host_seen", "last_seat", "rematch")


@contextmanager
def changing(race_id: int, clock: Clock) -> Iterator[Race]:
    """Yield the race as it stands, and then store it under its next revision."""
    with transaction.atomic():
        if not (race := Race.objects.select_for_update().filter(pk=race_id).first()):
            raise Unknown
        if race.is_over(now := clock()):
            finish(race, now)
        yield race
        race.revision += 1
        race.save(update_fields=[*_CHANGING, "revision"])


def settled(race: Race, now: datetime) -> Race:
    """Store an end that time has brought, before anyone is shown it."""
    if race.is_over(now) and not race.has_ended:
        with changing(race.pk, lambda: now) as race:
            pass
    return race


def finish(race: Race, now: datetime) -> None:
    """End it, during a change. Neither a clock that steps back nor anyone's going alters its places after this."""
    if race.has_ended:
        return
    seats = list(race.seats.all())
    if race.starts and any(seat.solved for seat in seats):
        now = max(now, race.starts)
    for place, seat in ranked(race, seats):
        seat.place = place if seat.is_racing else None
    Seat.objects.bulk_update(seats, ["place"])
    race.ends, race.has_ended = min(race.ends, now), True
    if not race.was_run:  # The race before it may have another rematch.
        before = Race.objects.filter(rematch=race.code)
        transaction.on_commit(lambda: before.update(rematch="", revision=F("revision") + 1))
