"""A player's seats: in the download, at a sign-in, and when their account is deleted."""

import uuid
from collections.abc import Iterator
from contextlib import suppress

from django.utils import timezone

from accounts.models import User
from play.owners import Owner
from play.personal_data.sections import fields_of

from . import tasks
from .models import Seat
from .refusals import Unknown
from .seats import bar, find, vacate
from .turns import changing


def merge_guest(guest: uuid.UUID, user: User) -> None:
    """Where the account has a seat already, that one stays, and takes on the guest's hosting or removal."""
    for race_id in Seat.objects.filter(guest=guest).values_list("race", flat=True):
        with suppress(Unknown), changing(race_id, timezone.now) as race:
            seat, own = find(race, Owner(None, guest)), find(race, Owner(user, None))
            if seat and not own:
                race.seats.filter(pk=seat.pk).update(user=user, guest=None)
            elif seat and own and seat.is_removed:
                if own.number != race.opener:
                    bar(race, own, timezone.now())
            elif seat and own:
                if race.opener == seat.number:
                    race.opener = own.number
                    race.seats.filter(pk=own.pk).update(is_removed=False)
                if race.host == seat.number and (race.opener == own.number or not own.is_removed):
                    race.host = own.number
                vacate(race, seat, timezone.now())


def erase(user: User) -> Iterator[object]:
    """A deleted account's results keep their places, with no name. A race that has nobody else goes."""
    for race_id in list(Seat.objects.filter(user=user).order_by("race").values_list("race", flat=True)):
        with suppress(Unknown), changing(race_id, timezone.now) as race:
            own = race.seats.filter(user=user)
            if seat := own.first():
                vacate(race, seat, timezone.now())
                if not (seat.solved or seat.place):
                    own.delete()
                own.update(user=None, nickname="")
        if not Seat.objects.filter(race=race_id).exclude(user=None, guest=None).exists():
            tasks.forget([race_id])
        yield race_id


def count_guest(guest: uuid.UUID) -> dict[str, int]:
    return {"races": Seat.objects.filter(guest=guest).count()}


SECTIONS = {
    "races": fields_of(Seat, "race__code", "race__game", "race__starts", "nickname", "joined", "times_ms", "is_removed")
}
