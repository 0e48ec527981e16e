"""A player's seats: in the download, in a merge, and when the player is deleted."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import merging
from accounts.models import Player
from play.personal_data.sections import About, fields_of

from . import tasks
from .models import Race, Seat
from .refusals import Unknown
from .seats import bar, find, vacate
from .turns import changing


def merge(guest: Player, heir: Player) -> Iterator[object]:
    """Where the heir has a seat already, they go on in that one. The guest's keeps its result."""
    for race_id in _races_of(guest):
        with suppress(Unknown), transaction.atomic():
            merging.hold(heir)
            with changing(race_id, timezone.now) as race:
                seat, own = find(race, guest), find(race, heir)
                if seat and own:
                    _give_way(race, seat, own)
                race.seats.filter(player=guest).update(player=heir)
        yield race_id


def _give_way(race: Race, seat: Seat, own: Seat) -> None:
    """The heir's seat takes on the guest's hosting, or their removal."""
    race.seats.filter(pk=seat.pk).update(is_second=True)
    if seat.is_removed:
        if own.number != race.opener and not race.has_ended:
            bar(race, own, timezone.now())
        return
    if race.opener == seat.number:
        race.opener = own.number
        race.seats.filter(pk=own.pk).update(is_removed=False)
    if race.host == seat.number and (race.opener == own.number or not own.is_removed):
        race.host = own.number
    vacate(race, seat, timezone.now())


def erase(player: Player) -> Iterator[object]:
    """A deleted player's results keep their places, with no name. A race that has nobody else goes."""
    for race_id in _races_of(player):
        with suppress(Unknown), changing(race_id, timezone.now) as race:
            own = race.seats.filter(player=player)
            for seat in list(own):
                vacate(race, seat, timezone.now())
                if not (seat.solved or seat.place):
                    own.filter(pk=seat.pk).delete()
            own.update(player=None, nickname="")
        if not Seat.objects.filter(race=race_id).exclude(player=None).exists():
            tasks.forget([race_id])
        yield race_id


def summary(player: Player, now: datetime) -> dict[str, int]:
    return {"races": len(_races_of(player))}


def _races_of(player: Player) -> list[int]:
    return sorted(set(Seat.objects.filter(player=player).values_list("race", flat=True)))


_ABOUT = About(
    _(
        "Your nickname and times in a race, which all in that race see. They are kept for %(guests)s days, or"
        " %(accounts)s if anyone in it has an account."
    ),
    guests=tasks.GUESTS_KEPT,
    accounts=tasks.ACCOUNTS_KEPT,
)
SECTIONS = {
    "races": fields_of(
        Seat, "race__code", "race__game", "race__starts", "nickname", "joined", "times_ms", "is_removed", about=_ABOUT
    )
}
