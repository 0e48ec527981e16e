"""Crediting solves: replay the logs, and decide which of the device's times to believe.

tests/vectors/solves.json keeps the browser's results the same. Rounds that have not changed are never replayed: the
stored solve stands for their finishes, and their outlines for the rest.
"""

import math
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from accounts.models import Player
from puzzles.days import is_on_time, release_of
from puzzles.engine.board import Board
from puzzles.engine.code import digest

from . import storage
from .merging import SaveData
from .models import Solve
from .moves import replay

Played = Iterable[tuple[Board, list[SaveData]]]

_ZERO = datetime.fromtimestamp(0, UTC)


class _Finish(NamedTuple):
    round: int
    at: float
    elapsed: int
    hints: int
    checks: int


@dataclass
class _History:
    """What happened on one board, by the device's clock."""

    code: str
    dates: set[str | None] = field(default_factory=set)
    openings: list[int] = field(default_factory=list)
    finishes: list[_Finish] = field(default_factory=list)
    revealed_round: float = math.inf
    revealed_at: float = math.inf

    def note_reveal(self, in_round: int | None, at: int | None) -> None:
        if in_round is not None and at is not None:
            self.revealed_round, self.revealed_at = min(self.revealed_round, in_round), min(self.revealed_at, at)

    def follows_reveal(self, finish: _Finish) -> bool:
        return self.revealed_round < finish.round or self.revealed_at < finish.at


def after_changes(player: Player, played: Played, solved: Container[str], now: datetime) -> list[Solve]:
    """Work out the solves that changed rounds lead to, and store none. `solved` has the boards with a solve already."""
    replayed = {digest(rounds[0]["code"]): _replay_all(board, rounds) for board, rounds in played}
    histories = {key: history for key, history in replayed.items() if history.finishes or key in solved}
    if not histories:
        return []
    days = storage.days_of(histories)
    again = [key for key in histories if key in solved]
    known = {solve.digest: solve for solve in Solve.objects.filter(player=player, digest__in=again)} if again else {}
    _add_stored_rounds(player, histories, days)
    return [_earliest(player, history, days.get(key), known.get(key), now) for key, history in histories.items()]


def standing(solve: Solve) -> tuple[bool, bool, datetime, int]:
    """Of two players' solves of a board, the lower stands."""
    return not solve.on_time, solve.revealed, solve.finished, solve.elapsed_ms


def _replay_all(board: Board, rounds: list[SaveData]) -> _History:
    history = _History(rounds[0]["code"])
    for save in rounds:
        history.dates.update((save["date"], save.get("shikaku_date")))
        for log in save["logs"]:
            moves = log["moves"]
            position = replay(board, moves)
            history.openings.extend([save["opened"], *(move["at"] for move in moves[:1])])
            history.note_reveal(save["round"], position.revealed_at)
            if position.solved:
                history.finishes.append(
                    _Finish(save["round"], moves[-1]["at"], log["elapsed"], position.hints, position.checks)
                )
    return history


def _add_stored_rounds(player: Player, histories: dict[str, _History], days: dict[str, date]) -> None:
    releases = {key: _milliseconds(release_of(days[key])) if key in days else 0 for key in histories}
    for key, past in storage.pasts_of(player, releases).items():
        histories[key].openings += [at for at in (past.opened, past.first_move_at) if at is not None]
        histories[key].note_reveal(past.revealed_round, past.revealed_at)


def _earliest(player: Player, history: _History, scheduled: date | None, known: Solve | None, now: datetime) -> Solve:
    if known:
        now = max(now, known.finished)  # The server's clock may have gone back.
    day = scheduled if scheduled and scheduled <= now.date() else None
    release = release_of(day) if day else _ZERO

    def believed(milliseconds: float, otherwise: datetime) -> datetime:
        moment = _ZERO + timedelta(milliseconds=milliseconds)
        return moment if release <= moment <= otherwise else otherwise

    # A finish with no solution shown before it stands over one with, and then the earlier over the later.
    finishes = [(history.follows_reveal(finish), believed(finish.at, now), finish) for finish in history.finishes]
    if known:
        # A time that was not believed became the moment of receipt, and a repeat must not move it.
        stood = _Finish(known.round, math.inf, known.elapsed_ms, known.hints, known.checks)
        finishes.append((known.revealed, known.finished, stood))
    revealed, finished, first = min(finishes)
    begun = min(believed(opened, finished) for opened in history.openings)
    on_time = bool(day and not revealed and is_on_time(day, finished))
    if known and known.daily_date and (known.finished, known.revealed) == (finished, revealed):
        on_time = known.on_time  # Release 0.1 allowed 24 hours, and a week that has ended keeps its winner.
    if known and known.on_time > on_time:
        return known  # No merge takes back what was earned.
    is_early = scheduled and not day and ((known and known.counts_from) or _was_played_as_daily(history, scheduled))
    return Solve(
        player=player,
        digest=digest(history.code),
        code=history.code,
        daily_date=day,
        round=first.round,
        begun=begun,
        finished=finished,
        elapsed_ms=first.elapsed,
        hints=first.hints,
        checks=first.checks,
        revealed=revealed,
        on_time=on_time,
        counts_from=release_of(scheduled) if scheduled and is_early else None,
    )


def _was_played_as_daily(history: _History, day: date) -> bool:
    """Tell a player whose server is behind from someone who came by the board before its day."""
    release = _milliseconds(release_of(day))
    return day.isoformat() in history.dates or any(finish.at >= release for finish in history.finishes)


def _milliseconds(moment: datetime) -> int:
    return (moment - _ZERO) // timedelta(milliseconds=1)
