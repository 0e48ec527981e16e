"""What only a race's opener does: removing players and letting them back, changing nicknames, and the lock."""

from contextlib import suppress

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Player
from play import nicknames
from play.clocks import Clock
from play.refusals import Conflict, Missing

from . import seats
from .hosting import as_opener
from .models import Race, Seat
from .refusals import Unknown
from .turns import changing

_MOST_LINKED = 50


def remove(race: Race, player: Player | None, number: int, clock: Clock) -> None:
    """After the end, their place stays, with no name."""
    with changing(race.pk, clock) as race:
        if number == as_opener(race, player).number:
            raise Conflict("own_seat", _("You cannot remove yourself. Leave the race instead."))
        if seat := race.seats.filter(number=number).first():
            seats.bar(race, seat, clock())


def restore(race: Race, player: Player | None, number: int, clock: Clock) -> None:
    with changing(race.pk, clock) as race:
        as_opener(race, player)
        seat = _numbered(race, number)
        if not (race.has_ended or seats.has_room(race, seat)):
            raise seats.Full
        race.seats.filter(pk=seat.pk).update(is_removed=False)


def lock(race: Race, player: Player | None, is_locked: bool, clock: Clock) -> None:
    with changing(race.pk, clock) as race:
        as_opener(race, player)
        race.is_locked = is_locked


def rename(race: Race, player: Player | None, number: int, nickname: str | None, clock: Clock) -> None:
    """With no nickname, give a plain one. The races before and after it lose the old one too."""
    with changing(race.pk, clock) as race:
        as_opener(race, player)
        seat = _numbered(race, number)
        old = seat.nickname
        seats.claim_nickname(race, seat, nickname or _plain(race, seat))
        seat.save(update_fields=["nickname"])
    for link in ("earlier", "rematch"):
        other: Race | None = race
        for _step in range(_MOST_LINKED):
            if not (other := Race.objects.filter(code=getattr(other, link)).first()):
                break
            with suppress(Unknown, Conflict), changing(other.pk, clock) as current:
                for same in current.seats.filter(number=number, nickname=old):
                    seats.claim_nickname(current, same, seat.nickname)
                    same.save(update_fields=["nickname"])


def remove_nickname(seat: Seat) -> bool:
    """For the admin: give a plain one in place of the one that was read, and say whether that changed it."""
    with suppress(Unknown), changing(seat.race_id, timezone.now) as race:
        plain, unchanged = _plain(race, seat), race.seats.filter(pk=seat.pk, nickname=seat.nickname)
        return plain != seat.nickname and bool(unchanged.update(nickname=plain))
    return False


def _numbered(race: Race, number: int) -> Seat:
    if not (seat := race.seats.filter(number=number).exclude(nickname="").first()):
        raise Missing("not_found", _("That player has left the race."))
    return seat


def _plain(race: Race, seat: Seat) -> str:
    return nicknames.stand_in(list(race.seats.exclude(pk=seat.pk).values_list("nickname", flat=True)), seat.number)
