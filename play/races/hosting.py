"""Starting and ending a race, and how another player comes to stand in for its opener."""

from datetime import datetime, timedelta

from django.utils.translation import gettext as _

from accounts.models import Player
from play.clocks import Clock
from play.refusals import Conflict

from . import seats
from .models import Race, RaceState, Seat
from .refusals import NotHost, NotOpener, Over
from .turns import changing, finish

COUNT_IN = timedelta(seconds=4)
"""A device may hear of it a second late, and still counts from three."""
GRACE = timedelta(seconds=2)
"""For an answer that is on its way at the deadline."""
LOBBY_WAITS = timedelta(hours=1)
"""From when its host was last seen."""

_NOTED_EVERY = timedelta(seconds=8)


def start(race: Race, player: Player | None, clock: Clock) -> None:
    """Starting it again changes nothing."""
    with changing(race.pk, clock) as race:
        now = clock()
        _as_host(race, player, now)
        if race.starts:
            return
        if race.is_over(now):
            raise Over
        if not seats.players(race):
            raise Conflict("no_players", _("Wait for a player to join."))
        race.starts = now + COUNT_IN
        race.ends = race.starts + timedelta(minutes=race.minutes) + GRACE


def end(race: Race, player: Player | None, clock: Clock) -> None:
    with changing(race.pk, clock) as race:
        now = clock()
        _as_host(race, player, now)
        finish(race, now)


def take_over(race: Race, player: Player | None, clock: Clock) -> None:
    """The opener may take it back at any time. Anyone else may stand in for a host who has gone, until the end."""
    with changing(race.pk, clock) as race:
        now, seat = clock(), seats.require(race, player)
        if seat.number not in (race.opener, race.host):
            if race.is_over(now):
                raise Over
            if not race.host_is_gone(now):
                raise Conflict("host_present", _("The host is still here."))
        _make_host(race, seat, now)


def note_presence(race: Race, player: Player | None, now: datetime) -> None:
    """This writes only for a player's arrival in a rematch, and for a host every few seconds."""
    if not (seat := seats.find(race, player)) or seat.is_removed:
        return
    if seat.is_awaited or (seat.number == race.host and now - race.host_seen >= _NOTED_EVERY):
        with changing(race.pk, lambda: now) as current:
            _note(current, seat, now)


def as_opener(race: Race, player: Player | None) -> Seat:
    if not (seat := seats.find(race, player)) or seat.number != race.opener:
        raise NotOpener
    return seat


def _as_host(race: Race, player: Player | None, now: datetime) -> None:
    if not (seat := seats.find(race, player)) or seat.number not in (race.host, race.opener):
        raise NotHost
    _make_host(race, seat, now)


def _make_host(race: Race, seat: Seat, now: datetime) -> None:
    race.host = seat.number
    if seat.has_left and seats.has_room(race, seat):
        race.seats.filter(pk=seat.pk).update(has_left=False)
    _note(race, seat, now)


def _note(race: Race, seat: Seat, now: datetime) -> None:
    if seat.is_awaited:  # Others may have taken every place meanwhile.
        race.seats.filter(pk=seat.pk).update(is_awaited=False, has_left=not seats.has_room(race, seat))
    if seat.number == race.host:
        race.host_seen = now
        if race.state(now) == RaceState.WAITING:
            race.ends = now + LOBBY_WAITS
