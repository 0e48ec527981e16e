"""What is shown of a race."""

from collections import defaultdict
from datetime import datetime
from typing import Any

from django.core.cache import caches
from django.db.models import Q

from accounts.models import Player

from . import boards
from .models import Race, Seat
from .ranking import ranked
from .refusals import NotOver
from .turns import settled

PAGE = 20
_KEPT_SECONDS = 1


def of_race(race: Race, now: datetime) -> dict[str, Any]:
    """The document that everyone polls."""
    return _settings(race) | {
        "state": race.state(now),
        "revision": race.revision,
        "now": _milliseconds(now),
        "starts": race.starts and _milliseconds(race.starts),
        "deadline": race.deadline and _milliseconds(race.deadline),
        "was_run": race.is_over(now) and race.was_run,
        "locked": race.is_locked,
        "opener": race.opener,
        "host": race.host,
        "host_gone": race.host_is_gone(now),
        "rematch": race.rematch or None,
        "earlier": race.earlier or None,
        "players": _rows(race),
    }


def of_seat(race: Race, seat: Seat | None, now: datetime) -> dict[str, Any]:
    if not seat or seat.is_removed:
        return {"seat": None, "removed": bool(seat)}
    is_host, needs_host = seat.number == race.host, race.host_is_gone(now) and not race.is_over(now)
    is_opener = seat.number == race.opener
    barred = race.seats.filter(is_removed=True).exclude(nickname="").order_by("number") if is_opener else []
    own = {
        "id": seat.number,
        "nickname": seat.nickname or None,
        "is_host": is_host,
        "is_opener": is_opener,
        "can_take_over": not is_host and (is_opener or needs_host),
        "left": seat.has_left,
        "times_ms": seat.times_ms,
        "removed_players": [{"id": other.number, "nickname": other.nickname} for other in barred],
    }
    return {"seat": own, "removed": False}


def at_the_end(race: Race, now: datetime) -> dict[str, Any]:
    if not race.is_over(now):
        raise NotOver
    played = race.boards.all() if race.was_run else []
    return {
        "boards": [{"number": each.number, "entry": each.entry, "board": boards.as_json(each)} for each in played],
        "players": [_row(rank, seat) | {"times_ms": seat.times_ms} for rank, seat in ranked(race, race.seats.all())],
    }


def at_a_glance(race: Race, now: datetime) -> dict[str, Any]:
    rows = _rows(race)
    host = next((row["nickname"] for row in rows if row["id"] == race.host), None)
    count = sum(not row["away"] or row["solved"] > 0 for row in rows)
    glance = {"player_count": count, "host_nickname": host, "host_gone": race.host_is_gone(now)}
    return _settings(race) | {"state": race.state(now)} | glance


def of_player(player: Player, now: datetime, *, page: int = 1) -> dict[str, Any]:
    """A player's races, latest first, but for those that closed without a start."""
    own = Seat.objects.filter(player=player, is_removed=False).exclude(race__starts=None, race__ends__lte=now)
    own = own.exclude(~Q(nickname=""), race__has_ended=True, place=None)  # They never came.
    found = list(own.select_related("race").order_by("-race__created", "-pk")[(page - 1) * PAGE : page * PAGE + 1])
    for seat in found:
        seat.race = settled(seat.race, now)
    everyone = defaultdict(list)
    for other in Seat.objects.filter(race__in=[seat.race_id for seat in found]):
        everyone[other.race_id].append(other)
    fields = {seat.race_id: ranked(seat.race, everyone[seat.race_id]) for seat in found}
    races = [
        _settings(seat.race)
        | {
            "state": seat.race.state(now),
            "created": seat.race.created,
            "player_count": len(fields[seat.race_id]),
            "nickname": seat.nickname or None,
            "solved": seat.solved,
            "elapsed_ms": seat.elapsed_ms,
            "rank": next((rank for rank, each in fields[seat.race_id] if each == seat), None),
        }
        for seat in found[:PAGE]
        if seat.race.was_run or not seat.race.is_over(now)
    ]
    return {"races": races, "more": len(found) > PAGE}


def _rows(race: Race) -> list[dict[str, Any]]:
    """Each process works them out once for a revision, so a poll reads one row. Only `drawn` may be a second old."""
    key = f"race:{race.code}"
    revision, rows = caches["process"].get(key, (None, []))
    if revision != race.revision:
        rows = [_row(rank, seat) for rank, seat in ranked(race, race.seats.all())]
        caches["process"].set(key, (race.revision, rows), _KEPT_SECONDS)
    return list(rows)


def _row(rank: int, seat: Seat) -> dict[str, Any]:
    return {
        "id": seat.number,
        "nickname": seat.shown_name,
        "drawn": seat.drawn if seat.drawing_on == seat.solved + 1 else 0,
        "solved": seat.solved,
        "rank": rank,
        "elapsed_ms": seat.elapsed_ms,
        "away": seat.has_left or seat.is_awaited,
    }


def _settings(race: Race) -> dict[str, Any]:
    return {
        "code": race.code,
        "game": race.game,
        "difficulty": race.difficulty or None,
        "board_count": race.board_count,
        "minutes": race.minutes,
    }


def _milliseconds(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)
