"""What a group's changes mean for its races."""

from contextlib import suppress
from typing import Any

from django.dispatch import receiver
from django.utils import timezone

from play.groups.membership import stay_ending
from play.groups.models import Member

from . import seats
from .models import Race
from .refusals import Unknown
from .turns import changing


@receiver(stay_ending)
def follow_group(member: Member, remover: Member | None, **_signal: Any) -> None:
    """One who is removed from a group is removed from its races. One who leaves takes along those that they opened."""
    theirs = Race.objects.open(timezone.now()).filter(group=member.group_id, seats__player=member.player_id)
    for race_id in theirs.order_by("pk").values_list("pk", flat=True):
        with suppress(Unknown), changing(race_id, timezone.now) as race:
            for seat in race.seats.filter(player=member.player_id):
                if not remover:
                    Race.objects.filter(pk=race_id, opener=seat.number).update(group=None)
                    continue
                if race.opener == seat.number:
                    heir = race.seats.filter(player=remover.player_id, is_removed=False).first()
                    race.opener = heir.number if heir else None
                seats.bar(race, seat, timezone.now())
