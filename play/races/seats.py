"""Who is in a race: joining, leaving, and a seat's passing from a guest to their account."""

import uuid
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from play import nicknames
from play.account_lock import lock_account
from play.refusals import Conflict, Forbidden
from play.timed_runs.runs import Clock, Owner

from . import forgetting
from .models import OPENER, Race, Seat
from .refusals import Over, Removed, Unknown
from .turns import changing

MAX_PLAYERS = 60


def players(race: Race) -> QuerySet[Seat]:
    return race.seats.filter(is_removed=False).exclude(nickname="")


def find(race: Race, owner: Owner) -> Seat | None:
    return race.seats.filter(**owner._asdict()).first()


def require(race: Race, owner: Owner) -> Seat:
    if not (seat := find(race, owner)):
        raise Forbidden("not_joined", _("Join the race first."))
    if seat.is_removed:
        raise Removed
    return seat


@transaction.atomic
def join(race: Race, owner: Owner, nickname: str, clock: Clock) -> None:
    """A player who has a seat keeps it, with its nickname and its times. A host who was watching starts to play."""
    if owner.user:
        lock_account(owner.user)
    with changing(race.pk) as race:
        now, seat = clock(), find(race, owner)
        if seat and seat.is_removed:
            raise Removed
        if not (seat and seat.nickname):
            _require_room(race, nickname, now)
            if not seat:
                race.last_seat += 1
                seat = Seat(race=race, number=race.last_seat, **owner._asdict(), joined=now)
            seat.nickname = nickname
        seat.has_left = seat.is_awaited = False
        seat.save()


def leave(race: Race, owner: Owner, clock: Clock) -> None:
    with changing(race.pk) as race:
        if (seat := find(race, owner)) and not seat.is_removed:
            _vacate(race, seat, clock())


def end_if_done(race: Race, now: datetime) -> None:
    """End a race with nobody left to wait for. Call it during a change."""
    present = race.seats.filter(is_removed=False, has_left=False)
    if race.starts:
        times = present.filter(is_awaited=False).exclude(nickname="").values_list("times_ms", flat=True)
        is_done = all(len(each) == race.board_count for each in times)
    else:
        is_done = not present.exists()
    if is_done:
        race.ends = min(race.ends, now)


def adopt(guest: uuid.UUID, user: User) -> None:
    """Where the account has a seat already, that one stays, and takes on the guest's hosting or removal."""
    for race_id in Seat.objects.filter(guest=guest).values_list("race", flat=True):
        with suppress(Unknown), changing(race_id) as race:
            seat, own = find(race, Owner(None, guest)), find(race, Owner(user, None))
            if seat and not own:
                race.seats.filter(pk=seat.pk).update(user=user, guest=None)
            elif seat and own and seat.is_removed:
                if own.number not in (race.host, OPENER):
                    race.seats.filter(pk=own.pk).update(is_removed=True)
                    end_if_done(race, timezone.now())
            elif seat and own:
                if race.host == seat.number and not own.is_removed:
                    race.host = own.number
                _vacate(race, seat, timezone.now())


def leave_races(user: User) -> Iterator[object]:
    """A deleted account's seats go with it, names and times, and so does a race that has no other."""
    for race_id in list(Seat.objects.filter(user=user).order_by("race").values_list("race", flat=True)):
        with suppress(Unknown), changing(race_id) as race:
            if seat := find(race, Owner(user, None)):
                _vacate(race, seat, timezone.now())
            race.seats.filter(user=user).delete()
        if not Seat.objects.filter(race=race_id).exists():
            forgetting.forget([race_id])
        yield race_id


def remove_nickname(seat: Seat) -> bool:
    """Give a plain one in place of the one that was read, and say whether that changed it."""
    with suppress(Unknown), changing(seat.race_id) as race:
        taken = list(race.seats.exclude(pk=seat.pk).values_list("nickname", flat=True))
        plain = nicknames.stand_in(taken, seat.number)
        unchanged = race.seats.filter(pk=seat.pk, nickname=seat.nickname)
        return plain != seat.nickname and bool(unchanged.update(nickname=plain))
    return False


def _vacate(race: Race, seat: Seat, now: datetime) -> None:
    """A seat with a result stays in the standings. Any other is free for the next player."""
    if race.host == seat.number:
        race.host = None
    if seat.solved or race.is_over(now):
        race.seats.filter(pk=seat.pk).update(has_left=True)
    else:
        seat.delete()
    end_if_done(race, now)


def _require_room(race: Race, nickname: str, now: datetime) -> None:
    if race.is_over(now):
        raise Over
    if players(race).count() >= MAX_PLAYERS:
        text = _("This race is full. A race can have up to %(most)s players.")
        raise Conflict("race_full", text % {"most": MAX_PLAYERS})
    # A removed player's nickname stays taken, so that it cannot come back from another browser.
    if nicknames.looks_like_any(nickname, race.seats.values_list("nickname", flat=True)):
        raise Conflict("nickname_taken", _("Someone in this race has a nickname that looks the same. Try another."))
