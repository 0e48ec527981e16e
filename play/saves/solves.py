"""Crediting solves: replay the logs, and decide which of the device's times to believe."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from accounts.models import User
from play.streaks.counting import is_on_time, release_of
from puzzles.engine.board import Board
from puzzles.engine.code import digest
from puzzles.models import Daily

from .merging import SaveData
from .models import Solve
from .moves import replay

_ZERO = datetime.fromtimestamp(0, UTC)
_FIELDS = ["daily_date", "begun", "finished", "elapsed_ms", "hints", "revealed", "on_time"]


class _Finish(NamedTuple):
    round: int
    at: int
    elapsed: int
    hints: int


class _History(NamedTuple):
    """What happened in all rounds of one board, by the device's clock."""

    code: str
    openings: list[int]
    reveals: list[tuple[int, int]]
    """Each is a round and a time."""
    finishes: list[_Finish]


def credit(user: User, played: Iterable[tuple[Board, list[SaveData]]], now: datetime) -> set[str]:
    """Bring solves up to date from each board's rounds. Return the digests of those that count for the streak."""
    histories = (_replay_all(board, rounds) for board, rounds in played)
    solved = {digest(history.code): history for history in histories if history.finishes}
    if not solved:
        return set()
    released = Daily.objects.filter(board__digest__in=solved, date__lte=now.date())
    days = dict(released.values_list("board__digest", "date"))
    known = {solve.digest: solve for solve in Solve.objects.filter(user=user, digest__in=solved)}
    solves = [_earliest(user, history, days.get(key), known.get(key), now) for key, history in solved.items()]
    Solve.objects.bulk_create(solves, update_conflicts=True, unique_fields=["user", "digest"], update_fields=_FIELDS)
    return {solve.digest for solve in solves if solve.on_time}


def _replay_all(board: Board, rounds: list[SaveData]) -> _History:
    history = _History(rounds[0]["code"], [], [], [])
    for save in rounds:
        for log in save["logs"]:
            moves = log["moves"]
            position = replay(board, moves)
            history.openings.extend([save["opened"], *(move["at"] for move in moves[:1])])
            if position.revealed_at is not None:
                history.reveals.append((save["round"], position.revealed_at))
            if position.solved:
                history.finishes.append(_Finish(save["round"], moves[-1]["at"], log["elapsed"], position.hints))
    return history


def _earliest(user: User, history: _History, day: date | None, known: Solve | None, now: datetime) -> Solve:
    release = release_of(day) if day else _ZERO

    def believed(milliseconds: int, otherwise: datetime) -> datetime:
        moment = _ZERO + timedelta(milliseconds=milliseconds)
        return moment if release <= moment <= otherwise else otherwise

    unaided = [finish for finish in history.finishes if not _follows_reveal(finish, history)]
    revealed = not unaided
    finished, first = min((believed(finish.at, now), finish) for finish in unaided or history.finishes)
    elapsed, hints = first.elapsed, first.hints
    if known and known.finished < finished and known.revealed == revealed:
        # A time that was not believed became the moment of receipt, and a repeat must not move it.
        finished, elapsed, hints = known.finished, known.elapsed_ms, known.hints
    begun = min(believed(opened, finished) for opened in history.openings)
    on_time = bool(day and not revealed and is_on_time(day, begun, finished))
    if known and (known.on_time > on_time or known.revealed < revealed):
        known.pk = None  # No merge takes back what was earned. The upsert finds the row by its player and board.
        return known
    return Solve(
        user=user,
        digest=digest(history.code),
        code=history.code,
        daily_date=day,
        begun=begun,
        finished=finished,
        elapsed_ms=elapsed,
        hints=hints,
        revealed=revealed,
        on_time=on_time,
    )


def _follows_reveal(finish: _Finish, history: _History) -> bool:
    return any(in_round < finish.round or at < finish.at for in_round, at in history.reveals)
