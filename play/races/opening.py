"""Opening a race or its rematch. Boards are dealt before any row is held, since that can take seconds."""

import uuid
from collections.abc import Sequence
from datetime import datetime
from random import Random
from typing import NamedTuple

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from play.account_lock import lock_account
from play.groups import membership
from play.refusals import Conflict
from play.timed_runs.runs import Clock, Owner

from . import boards, codes, hosting, seats
from .models import OPENER, Race, RaceBoard, RaceState, Seat
from .refusals import NotOver
from .turns import changing


class Choices(NamedTuple):
    game: str
    board_count: int
    difficulty: str
    numbers: Sequence[int] = ()
    """Of catalog or library boards, which then stand in for the count and the difficulty."""
    minutes: int | None = None
    group: uuid.UUID | None = None
    key: uuid.UUID | None = None


def open_race(owner: Owner, nickname: str, choices: Choices, rng: Random, clock: Clock) -> Race:
    """A host with an empty nickname only watches."""
    key = choices.key and uuid.uuid5(choices.key, str(owner.user.uuid if owner.user else owner.guest))
    if made := _made_with(key):
        return made
    if choices.group:
        _require_member(choices.group, owner)
    if choices.numbers:
        chosen = boards.named(choices.game, choices.numbers)
    else:
        chosen = boards.fresh(choices.game, choices.difficulty, choices.board_count, rng)
    now = clock()
    race = Race(
        key=key,
        game=choices.game,
        difficulty="" if choices.numbers else choices.difficulty,
        minutes=choices.minutes or boards.usual_minutes(chosen),
        group_id=choices.group,
        host_seen=now,
    )
    try:
        with transaction.atomic():
            if owner.user:
                lock_account(owner.user)
            if choices.group:
                membership.lock_group(choices.group)
                _require_member(choices.group, owner)
                _require_no_lobby(choices.group, now)
            _store(race, chosen, rng, now)
            Seat.objects.create(race=race, number=OPENER, **owner._asdict(), nickname=nickname, joined=now)
    except (IntegrityError, Conflict):
        if not (made := _made_with(key)):
            raise
        return made
    return race


def rematch(race: Race, owner: Owner, rng: Random, clock: Clock) -> str:
    """Return the code of the one room that follows a race. Whoever asks first makes it, for everyone."""
    seats.require(race, owner)
    if not race.is_over(clock()):
        raise NotOver
    if not race.rematch:
        chosen = boards.for_rematch(race, rng)
        with transaction.atomic():
            if race.group_id:
                membership.lock_group(race.group_id)
            with changing(race.pk) as race:
                race.rematch = race.rematch or _follow(race, seats.require(race, owner), chosen, rng, clock()).code
    if room := Race.objects.filter(code=race.rematch).first():
        hosting.note_presence(room, owner, clock())
    return race.rematch


def open_in(group_id: uuid.UUID, now: datetime) -> Race | None:
    return Race.objects.filter(group=group_id, ends__gt=now).order_by("created", "pk").last()


def _follow(race: Race, asker: Seat, chosen: list[RaceBoard], rng: Random, now: datetime) -> Race:
    """Seats keep their numbers, the removed stay out, and the host stays the host unless they have left.

    It is its players' alone if their group has another lobby, which it would otherwise hide.
    """
    carried = [seat for seat in race.seats.all() if seat == asker or seat.is_removed or not seat.has_left]
    host = next((seat for seat in carried if seat.number == race.host), asker)
    in_group = (
        race.group_id
        and membership.present().filter(group=race.group_id, user=host.user_id).exists()
        and not _has_lobby(race.group_id, now)
    )
    room = Race(
        game=race.game,
        difficulty=race.difficulty,
        minutes=race.minutes,
        group_id=race.group_id if in_group else None,
        host=host.number,
        host_seen=now if host == asker else race.host_seen,
        last_seat=race.last_seat,
    )
    _store(room, chosen, rng, now)
    kept = ("number", "user_id", "guest", "nickname", "is_removed")
    Seat.objects.bulk_create(
        Seat(race=room, joined=now, is_awaited=seat != asker, **{name: getattr(seat, name) for name in kept})
        for seat in carried
    )
    return room


def _store(race: Race, chosen: list[RaceBoard], rng: Random, now: datetime) -> None:
    race.board_count, race.created, race.ends = len(chosen), now, now + hosting.LOBBY_WAITS
    while not race.pk:
        race.code = codes.new(rng)
        try:
            with transaction.atomic():
                race.save()
        except IntegrityError:
            if not Race.objects.filter(code=race.code).exists():
                raise
    for number, board in enumerate(chosen, 1):
        board.race, board.number = race, number
    RaceBoard.objects.bulk_create(chosen)


def _made_with(key: uuid.UUID | None) -> Race | None:
    return Race.objects.filter(key=key).first() if key else None


def _require_member(group_id: uuid.UUID, owner: Owner) -> None:
    if not owner.user:
        raise membership.Unknown
    membership.member_of(group_id, owner.user)


def _require_no_lobby(group_id: uuid.UUID, now: datetime) -> None:
    """Two members who press Start a race together should not split the group."""
    if _has_lobby(group_id, now):
        raise Conflict("race_open", _("This group already has a race that is waiting for players. Join that one."))


def _has_lobby(group_id: uuid.UUID, now: datetime) -> bool:
    """A deserted one does not count."""
    race = open_in(group_id, now)
    return bool(race and race.state(now) == RaceState.WAITING and not race.host_is_gone(now))
