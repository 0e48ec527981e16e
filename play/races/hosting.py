"""What a host does, and how another player comes to be the host."""

from datetime import datetime, timedelta

from django.utils.translation import gettext as _

from play.refusals import Conflict
from play.timed_runs.runs import Clock, Owner

from . import seats
from .models import OPENER, Race, RaceState, Seat
from .refusals import NotHost, Over
from .turns import changing

COUNT_IN = timedelta(seconds=4)
"""A device may hear of it a second late, and still counts from three."""
GRACE = timedelta(seconds=2)
"""For an answer that is on its way at the deadline."""
LOBBY_WAITS = timedelta(hours=1)
"""From when its host was last seen."""

_NOTED_EVERY = timedelta(seconds=8)


def start(race: Race, owner: Owner, clock: Clock) -> None:
    """Starting it again changes nothing."""
    with changing(race.pk) as race:
        now = clock()
        _as_host(race, owner, now)
        if race.starts:
            return
        if race.is_over(now):
            raise Over
        if not seats.players(race).exists():
            raise Conflict("no_players", _("Wait for a player to join."))
        race.starts = now + COUNT_IN
        race.ends = race.starts + timedelta(minutes=race.minutes) + GRACE


def end(race: Race, owner: Owner, clock: Clock) -> None:
    with changing(race.pk) as race:
        now = clock()
        _as_host(race, owner, now)
        race.ends = min(race.ends, now)


def remove(race: Race, owner: Owner, number: int, clock: Clock) -> None:
    """The seat is kept out of sight, so that its owner cannot join again."""
    with changing(race.pk) as race:
        now = clock()
        if number == _as_host(race, owner, now).number:
            raise Conflict("own_seat", _("You cannot remove yourself. Leave the race instead."))
        if number == OPENER:
            raise Conflict("opener", _("The person who opened the race cannot be removed."))
        race.seats.filter(number=number).update(is_removed=True)
        seats.end_if_done(race, now)


def take_over(race: Race, owner: Owner, clock: Clock) -> None:
    """Whoever opened the race may take it back at any time, so a teacher who looked away does not lose it.

    Nobody else may once it is over, when every host goes home, since a host can strike players off the results.
    """
    with changing(race.pk) as race:
        now, seat = clock(), seats.require(race, owner)
        if seat.number not in (OPENER, race.host):
            if race.is_over(now):
                raise Over
            if not race.host_is_gone(now):
                raise Conflict("host_present", _("The host is still here."))
        race.host = seat.number
        race.seats.filter(pk=seat.pk).update(has_left=False)
        _note(race, seat, now)


def note_presence(race: Race, owner: Owner, now: datetime) -> None:
    """This writes only for a player's arrival in a rematch, and for a host every few seconds."""
    if not (seat := seats.find(race, owner)) or seat.is_removed:
        return
    if seat.is_awaited or (seat.number == race.host and now - race.host_seen >= _NOTED_EVERY):
        with changing(race.pk) as current:
            _note(current, seat, now)


def _as_host(race: Race, owner: Owner, now: datetime) -> Seat:
    if not (seat := seats.find(race, owner)) or seat.number != race.host:
        raise NotHost
    _note(race, seat, now)
    return seat


def _note(race: Race, seat: Seat, now: datetime) -> None:
    if seat.is_awaited:
        race.seats.filter(pk=seat.pk).update(is_awaited=False)
    if seat.number == race.host:
        race.host_seen = now
        if race.state(now) == RaceState.WAITING:
            race.ends = now + LOBBY_WAITS
