"""Dealing each player one board at a time, and judging their answers."""

from datetime import datetime, timedelta
from typing import Any

from django.utils.translation import gettext as _

from accounts.models import Player
from play.clocks import Clock
from play.refusals import Conflict, Forbidden, Invalid
from puzzles.engine.board import Patch
from puzzles.engine.code import decode
from puzzles.engine.rules import is_solution

from . import boards, hosting, seats
from .models import Race, Seat
from .refusals import Over
from .turns import changing


def deal(race: Race, player: Player | None, now: datetime) -> dict[str, Any]:
    seat = _racer(race, player, now)
    if seat.is_awaited:
        hosting.note_presence(race, player, now)
    return _turn(race, seat, now)


def answer(race: Race, player: Player | None, number: int, patches: list[Patch], clock: Clock) -> dict[str, Any]:
    """Bank an answer, and return the next board. Repeating an accepted one changes nothing, even after the end."""
    received = clock()
    seat = _racer(race, player, received)
    if number > seat.solved and race.is_over(received):
        raise Over
    if number > min(seat.solved + 1, race.board_count):
        raise Invalid("wrong_answer", _("Board %(number)s has not been dealt to you.") % {"number": number})
    if not is_solution(decode(race.boards.get(number=number).code), patches):
        raise Invalid("wrong_answer", _("Those patches do not solve board %(number)s.") % {"number": number})
    if number > seat.solved:
        with changing(race.pk, clock) as race:
            seat = seats.require(race, player)
            if number == seat.solved + 1:
                _bank(race, seat, received, clock())
    return _turn(race, seat, clock())


def note_progress(race: Race, player: Player | None, number: int, patches: int, now: datetime) -> None:
    """Only for show: the patches are counted and not checked, so a lane tells nobody which are right."""
    seat = _racer(race, player, now)
    if number == seat.solved + 1 <= race.board_count and not race.is_over(now):
        clues = len(decode(race.boards.get(number=number).code).clues)
        race.seats.filter(pk=seat.pk).update(drawing_on=number, drawn=100 * min(patches, clues - 1) // clues)


def _bank(race: Race, seat: Seat, received: datetime, now: datetime) -> None:
    """Time spent waiting for its turn is not the player's. But standings that have been shown as final stay so."""
    if race.is_over(now) or not race.starts:
        raise Over
    since_start = min(received - race.starts, timedelta(minutes=race.minutes)) // timedelta(milliseconds=1)
    seat.times_ms.append(max(0, since_start - seat.elapsed_ms))  # Two servers' clocks may differ a little.
    seat.has_left = seat.is_awaited = False
    seat.save(update_fields=["times_ms", "has_left", "is_awaited"])
    if seat.solved == race.board_count:
        seats.end_if_done(race, now)


def _racer(race: Race, player: Player | None, now: datetime) -> Seat:
    seat = seats.require(race, player)
    if race.is_over(now) and not race.was_run:
        raise Over
    if not race.starts or (now < race.starts and not race.has_ended):
        raise Conflict("not_started", _("The race has not started yet."))
    if not seat.nickname:
        raise Forbidden("watching", _("You are watching this race. Join it to play."))
    if not race.is_over(now) and not seats.has_room(race, seat):
        raise seats.Full
    return seat


def _turn(race: Race, seat: Seat, now: datetime) -> dict[str, Any]:
    number = seat.solved + 1
    has_board = number <= race.board_count and not race.is_over(now)
    board = boards.as_json(race.boards.get(number=number)) if has_board else None
    return {"number": number, "board": board, "times_ms": seat.times_ms}
