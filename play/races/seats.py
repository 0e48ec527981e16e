"""Who is in a race: joining, leaving, and being removed."""

from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Player
from play import nicknames
from play.clocks import Clock
from play.groups import membership
from play.player_lock import lock_player
from play.refusals import Conflict, Forbidden

from .models import Race, Seat
from .refusals import Over, Removed
from .turns import changing, finish

MAX_PLAYERS = 60


class Full(Conflict):
    def __init__(self) -> None:
        text = _("This race is full. A race can have up to %(most)s players.")
        super().__init__("race_full", text % {"most": MAX_PLAYERS})


def players(race: Race) -> list[Seat]:
    return [seat for seat in race.seats.all() if seat.is_racing]


def has_room(race: Race, seat: Seat | None) -> bool:
    """One who only watches takes no room."""
    needs_none = seat and (seat.is_racing or not seat.nickname or seat.number == race.opener)
    return bool(needs_none) or len(players(race)) < MAX_PLAYERS


def find(race: Race, player: Player | None) -> Seat | None:
    return race.seats.filter(player=player, is_second=False).first() if player else None


def require(race: Race, player: Player | None) -> Seat:
    if not (seat := find(race, player)):
        raise Forbidden("not_joined", _("Join the race first."))
    if seat.is_removed:
        raise Removed
    return seat


@transaction.atomic
def join(race: Race, player: Player, nickname: str, clock: Clock) -> None:
    """A player who has a seat keeps it, with its nickname and its times. A host who was watching starts to play.

    A pupil goes by the name on their card, and only in their class's races.
    """
    lock_player(player)
    if player.is_pupil and not race.is_for_class:
        raise Forbidden("pupil", _("A class card opens only your own class’s races."))
    with changing(race.pk, clock) as race:
        now, seat = clock(), find(race, player)
        if seat and seat.is_removed:
            raise Removed
        if race.is_over(now) and not (seat and seat.nickname):
            raise Over
        if race.is_locked and not seat:
            raise Forbidden("locked", _("The host has locked this race. Ask them to let you in."))
        if not race.is_over(now) and not has_room(race, seat if seat and seat.nickname else None):
            raise Full
        if not seat:
            race.last_seat += 1
            seat = Seat(race=race, number=race.last_seat, player=player, joined=now)
        if not seat.nickname and player.is_pupil:
            seat.nickname = membership.present().filter(player=player).values_list("nickname", flat=True).get()
        elif not seat.nickname:
            claim_nickname(race, seat, nickname)
        if seat.has_left and seat.number == race.opener:
            race.host, race.host_seen = seat.number, now
        seat.has_left = seat.is_awaited = False
        seat.save()


def claim_nickname(race: Race, seat: Seat, nickname: str) -> None:
    """One who never followed to a rematch gives theirs up. A removed player's stays taken, so it cannot come back."""
    for other in race.seats.exclude(number=seat.number).exclude(nickname=""):
        if nicknames.looks_like_any(nickname, [other.nickname]):
            if not other.is_awaited or other.is_removed or other.number in (race.opener, race.host):
                text = _("Someone in this race has a nickname that looks the same. Try another.")
                raise Conflict("nickname_taken", text)
            other.delete()
    seat.nickname = nickname


def leave(race: Race, player: Player | None, clock: Clock) -> None:
    with changing(race.pk, clock) as race:
        if (seat := find(race, player)) and not seat.is_removed:
            vacate(race, seat, clock())


def bar(race: Race, seat: Seat, now: datetime) -> None:
    """The seat is kept out of sight, so that its owner cannot join again. Call it during a change."""
    race.seats.filter(pk=seat.pk).update(is_removed=True)
    if race.host == seat.number:
        race.host = None
    end_if_done(race, now)


def end_if_done(race: Race, now: datetime) -> None:
    """End a race with nobody left to wait for. Call it during a change."""
    present = race.seats.filter(is_removed=False, has_left=False)
    if race.starts:
        times = present.filter(is_awaited=False).exclude(nickname="").values_list("times_ms", flat=True)
        is_done = all(len(each) == race.board_count for each in times)
    else:
        is_done = not present.exists()
    if is_done:
        finish(race, now)


def vacate(race: Race, seat: Seat, now: datetime) -> None:
    """A seat waits for its player once the race has started, and always for its opener."""
    if race.host == seat.number:
        race.host = None
    if race.starts or race.is_over(now) or seat.number == race.opener:
        race.seats.filter(pk=seat.pk).update(has_left=True)
    else:
        race.seats.filter(pk=seat.pk).delete()
    end_if_done(race, now)
