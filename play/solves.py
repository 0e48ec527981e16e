"""Crediting a solve: replay the logs, and decide which of the device's times to believe."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta

from puzzles.engine.board import Board

from .models import Solve
from .moves import replay
from .saves import SaveData
from .streaks import is_on_time, release_of

_ZERO = datetime.fromtimestamp(0, UTC)


def earliest(
    board: Board, rounds: Iterable[SaveData], day: date | None, known: Solve | None, now: datetime
) -> Solve | None:
    """Return the earliest believed finish in all rounds of a board, unsaved and with no user yet."""
    release = release_of(day) if day else _ZERO

    def believed(milliseconds: int, otherwise: datetime) -> datetime:
        moment = _ZERO + timedelta(milliseconds=milliseconds)
        return moment if release <= moment <= otherwise else otherwise

    finishes, reveals, openings = [], [], []
    for save in rounds:
        for log in save["logs"]:
            outcome = replay(board, log["moves"])
            openings += [save["opened"], *(move["at"] for move in log["moves"][:1])]
            if outcome.revealed_at is not None:
                reveals.append((save["round"], outcome.revealed_at))
            if outcome.solved:
                at = log["moves"][-1]["at"]
                finishes.append((believed(at, now), save["round"], at, log["elapsed"], outcome.hints))
    if not finishes:
        return known
    finished, round_number, at, elapsed, hints = min(finishes)
    if known and known.finished < finished:
        # A time that was not believed became the moment of receipt, and a repeat must not move it.
        finished, elapsed, hints = known.finished, known.milliseconds, known.hints
    begun = min(believed(opened, finished) for opened in openings)
    revealed = any(in_round < round_number or when < at for in_round, when in reveals)
    return Solve(
        daily_date=day,
        begun=begun,
        finished=finished,
        milliseconds=elapsed,
        hints=hints,
        revealed=revealed,
        on_time=bool(day and not revealed and is_on_time(day, begun, finished)),
    )
