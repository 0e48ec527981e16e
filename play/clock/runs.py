"""Beat the Clock. The server owns the deadline, deals one board at a time and checks each answer."""

import uuid
from datetime import datetime, timedelta
from random import Random
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Count, Max, Q
from django.utils.translation import gettext as _

from accounts.models import Player
from play.clocks import Clock
from play.player_lock import lock_player
from puzzles import pools
from puzzles.engine.board import Patch
from puzzles.engine.code import decode, likeness
from puzzles.engine.rules import is_solution
from puzzles.engine.themes import Themed
from puzzles.formats.json_board import describe
from puzzles.models import title_text

from .models import ClockBoard, ClockRun, Ending, Pace

RULES_VERSION = 1
"""Raise it with any change to the times or the waves, since records compare only within one version."""

_START_SECONDS = 60
GRACE = timedelta(seconds=2)
_SLOWNESS: dict[str, int] = {Pace.STANDARD: 1, Pace.RELAXED: 3}
_BOARDS_IN_A_WAVE = 2
_WAVES = [(6, "easy", 15), (6, "medium", 20), (7, "medium", 25), (7, "hard", 30), (8, "hard", 35)]
"""The same in both games, which have about as many patches at each size."""


class Wave(NamedTuple):
    first: int
    side: int
    difficulty: str
    seconds: int


class RunOver(Exception):
    pass


class WrongAnswer(Exception):
    pass


def bonus(number: int, pace: str) -> timedelta:
    """Return the time that solving a board earns."""
    seconds = max(5, _wave(number)[2] - 2 * max(0, number - 9))
    return timedelta(seconds=seconds * _SLOWNESS[pace])


def starting_time(pace: str) -> timedelta:
    return timedelta(seconds=_START_SECONDS * _SLOWNESS[pace])


def waves(pace: str) -> list[Wave]:
    firsts = range(1, len(_WAVES) * _BOARDS_IN_A_WAVE, _BOARDS_IN_A_WAVE)
    return [Wave(first, *_wave(first)[:2], bonus(first, pace).seconds) for first in firsts]


def start(player: Player, pace: str, rng: Random, clock: Clock, game: str = "patches") -> ClockRun:
    themed = _deal(game, 1, rng)
    now = clock()
    with transaction.atomic():
        lock_player(player)
        deadline = now + starting_time(pace)
        run = ClockRun.objects.create(
            player=player, game=game, pace=pace, rules_version=RULES_VERSION, started=now, deadline=deadline
        )
        _record(run, 1, themed, now)
    return run


def find(player: Player | None, run_id: uuid.UUID) -> ClockRun | None:
    return ClockRun.objects.filter(player=player, pk=run_id).first()


def answer(run: ClockRun, number: int, patches: list[Patch], rng: Random, clock: Clock) -> None:
    """Bank an answer. Repeating an accepted one changes nothing, even after the end."""
    received = clock()
    if number >= run.number and is_over(run, received):
        raise RunOver
    board = run.boards.filter(number=number).first() if number <= run.number else None
    if not board:
        detail = _("Board %(number)s has not been dealt. The run is at board %(current)s.")
        raise WrongAnswer(detail % {"number": number, "current": run.number})
    if not is_solution(decode(board.code), patches):
        raise WrongAnswer(_("Those patches do not solve board %(number)s.") % {"number": number})
    if number == run.number:
        themed = _deal(run.game, number + 1, rng)
        dealt = clock()
        # The bonus goes on the old deadline, so that the grace cannot pile up. Dealing time is given back.
        deadline = run.deadline + bonus(number, run.pace) + (dealt - received)
        with transaction.atomic():
            unchanged = ClockRun.objects.filter(pk=run.pk, number=number, deadline=run.deadline, ending="")
            if unchanged.update(number=number + 1, deadline=deadline):
                run.boards.filter(number=number).update(solved=received)
                _record(run, number + 1, themed, dealt)
    run.refresh_from_db()


def end(run: ClockRun, now: datetime) -> None:
    """Stop a run at the player's wish."""
    unended = ClockRun.objects.filter(pk=run.pk, ending="")
    unended.filter(deadline__gt=now).update(deadline=now, ending=Ending.QUIT)
    unended.update(ending=Ending.TIME)
    run.refresh_from_db()


def is_over(run: ClockRun, now: datetime) -> bool:
    return bool(run.ending) or now > run.deadline + GRACE


def as_json(run: ClockRun, now: datetime) -> dict[str, Any]:
    if not run.ending and is_over(run, now):  # Stored, so that no clock that steps back can reopen it.
        ClockRun.objects.filter(pk=run.pk, ending="", deadline=run.deadline).update(ending=Ending.TIME)
        run.refresh_from_db()
    *solved, board = run.boards.filter(number__lte=run.number)
    return {
        "id": run.id,
        "game": run.game,
        "pace": run.pace,
        "number": run.number,
        "solved": run.number - 1,
        "remaining_ms": 0 if run.ending else max(0, _milliseconds(run.deadline - now)),
        "spent_ms": max(0, _milliseconds(min(now, run.deadline) - board.dealt)),
        "bonus_ms": _milliseconds(bonus(run.number, run.pace)),
        "finished": is_over(run, now),
        "quit": run.ending == Ending.QUIT,
        "board": describe(decode(board.code), board.difficulty, board.score, title_text(board.title_key)),
        "times_ms": [_milliseconds(done.solved - done.dealt) for done in solved if done.solved],
    }


def records(player: Player | None, now: datetime, game: str = "patches") -> dict[str, Any]:
    """Return a game's best score and number of runs at each pace, and the run in progress of either game."""
    runs = ClockRun.objects.filter(player=player, rules_version=RULES_VERSION)
    best = (
        Max("number", default=1, filter=Q(deadline__lte=now) | ~Q(ending="")) - 1
    )  # A run sets no record until it ends.
    paces = [
        {"game": game, "pace": pace, **runs.filter(game=game, pace=pace).aggregate(best=best, runs=Count("pk"))}
        for pace in Pace
    ]
    active = runs.filter(deadline__gt=now, ending="").order_by("started").last()
    return {"paces": paces, "active": active and as_json(active, now)}


def _wave(number: int) -> tuple[int, str, int]:
    return _WAVES[min((number - 1) // _BOARDS_IN_A_WAVE, len(_WAVES) - 1)]


def _deal(game: str, number: int, rng: Random) -> Themed:
    side, difficulty = _wave(number)[:2]
    return pools.deal_titled(pools.OFFERS[game, side, side, difficulty], rng)


def _record(run: ClockRun, number: int, themed: Themed, now: datetime) -> None:
    proven = themed.proven
    ClockBoard.objects.create(
        run=run,
        number=number,
        code=proven.code,
        fingerprint=likeness(proven.code),
        difficulty=proven.difficulty,
        score=proven.result.score,
        title_key=themed.title,
        dealt=now,
    )


def _milliseconds(span: timedelta) -> int:
    return span // timedelta(milliseconds=1)
