"""Opening a race or its rematch. Boards are dealt before any row is held, since that can take seconds."""

import uuid
from collections.abc import Sequence
from datetime import datetime
from random import Random
from typing import NamedTuple

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from accounts.models import Player
from play.clocks import Clock
from play.groups import membership
from play.player_lock import lock_player
from play.refusals import Conflict
from puzzles.engine.code import likeness

from . import boards, codes, hosting, seats
from .models import FIRST_SEAT, Race, RaceBoard, RaceState, Seat
from .refusals import NotOver
from .turns import changing, settled


class Choices(NamedTuple):
    game: str
    board_count: int
    difficulty: str
    numbers: Sequence[int] = ()
    """Of catalog or library boards, which then stand in for the count and the difficulty."""
    minutes: int | None = None
    group: uuid.UUID | None = None
    key: uuid.UUID | None = None


def open_race(player: Player, nickname: str, choices: Choices, rng: Random, clock: Clock) -> Race:
    """A host with an empty nickname only watches."""
    key = choices.key and uuid.uuid5(choices.key, str(player.uuid))
    if made := _made_with(key):
        return made
    member = membership.member_of(choices.group, player, or_class=True) if choices.group else None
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
        is_for_class=bool(member and member.group.is_class),
        host_seen=now,
    )
    try:
        with transaction.atomic():
            lock_player(player)
            if choices.group:
                membership.lock_group(choices.group)
                membership.member_of(choices.group, player, or_class=True)
                _require_no_lobby(choices.group, now)
            _store(race, chosen, rng, now)
            Seat.objects.create(race=race, number=FIRST_SEAT, player=player, nickname=nickname, joined=now)
    except (IntegrityError, Conflict):
        if not (made := _made_with(key)):
            raise
        return made
    return race


def rematch(race: Race, player: Player | None, rng: Random, clock: Clock) -> str:
    """Return the code of the one room that follows a race. Whoever asks first makes it, for everyone."""
    seats.require(race, player)
    if not race.is_over(clock()):
        raise NotOver
    if race.rematch and not is_worth_following(race, clock()):
        race.rematch = ""
    if not race.rematch:
        chosen = boards.for_rematch(race, rng)
        with transaction.atomic():
            if race.group_id:
                membership.lock_group(race.group_id)
            with changing(race.pk, clock) as race:
                race.rematch = race.rematch or _follow(race, seats.require(race, player), chosen, rng, clock()).code
    if room := Race.objects.filter(code=race.rematch).first():
        hosting.note_presence(room, player, clock())
    return race.rematch


def is_worth_following(race: Race, now: datetime) -> bool:
    """Whether it has a rematch that did not close unstarted. One that did is cleared away here."""
    room = Race.objects.filter(code=race.rematch).first()
    if room and not (settled(room, now).has_ended and not room.was_run):
        return True
    Race.objects.filter(pk=race.pk, rematch=race.rematch).update(rematch="")
    return False


def open_in(group_id: uuid.UUID, now: datetime) -> Race | None:
    return Race.objects.open(now).filter(group=group_id).order_by("created", "pk").last()


def _follow(race: Race, asker: Seat, chosen: list[RaceBoard], rng: Random, now: datetime) -> Race:
    """Seats keep their numbers, the removed stay out, the opener stays in charge, and absentees are dropped.

    It is its players' alone if their group has another lobby, which it would otherwise hide.
    """
    owned = race.seats.exclude(player=None).exclude(is_second=True)
    coming = [seat for seat in owned if seat == asker or not (seat.is_removed or seat.has_left or seat.is_awaited)]
    carried = [seat for seat in owned if seat in coming or seat.is_removed or seat.number == race.opener]
    host = next((seat for number in (race.opener, race.host) for seat in coming if seat.number == number), asker)
    in_group = (
        race.group_id
        and all(
            membership.present().filter(group=race.group_id, player=seat.player_id).exists()
            for seat in carried
            if seat.number in (host.number, race.opener)
        )
        and not _has_lobby(race.group_id, now)
    )
    room = Race(
        game=race.game,
        difficulty=race.difficulty,
        minutes=race.minutes,
        group_id=race.group_id if in_group else None,
        is_for_class=race.is_for_class,
        earlier=race.code,
        is_locked=race.is_locked,
        opener=race.opener,
        host=host.number,
        host_seen=now if host == asker else race.host_seen,
        last_seat=race.last_seat,
    )
    _store(room, chosen, rng, now)
    kept = ("number", "player_id", "nickname", "is_removed")
    Seat.objects.bulk_create(
        Seat(
            race=room,
            joined=now,
            is_awaited=seat != asker and not seat.has_left,
            has_left=seat != asker and seat.has_left and not seat.is_removed,
            **{name: getattr(seat, name) for name in kept},
        )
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
        board.race, board.number, board.fingerprint = race, number, likeness(board.code)
    RaceBoard.objects.bulk_create(chosen)


def _made_with(key: uuid.UUID | None) -> Race | None:
    return Race.objects.filter(key=key).first() if key else None


def _require_no_lobby(group_id: uuid.UUID, now: datetime) -> None:
    """Two members who press Start a race together should not split the group."""
    if _has_lobby(group_id, now):
        raise Conflict("race_open", _("This group already has a race that is waiting for players. Join that one."))


def _has_lobby(group_id: uuid.UUID, now: datetime) -> bool:
    """A deserted one does not count."""
    race = open_in(group_id, now)
    return bool(race and race.state(now) == RaceState.WAITING and not race.host_is_gone(now))
