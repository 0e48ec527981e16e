"""How players did on dailies, read from their solves. Nothing is copied, so a late upload takes its place by itself."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from datetime import date
from enum import StrEnum
from typing import NamedTuple, TypeVar
from uuid import UUID

from play.saves.credible import least_ms
from play.saves.models import Solve
from puzzles.engine.board import Game
from puzzles.models import Daily

from .models import KeptResult, Member

K = TypeVar("K")
Player = int | UUID
Score = tuple[int, ...]
"""The lower is the better."""


class Status(StrEnum):
    RANKED = "ranked"
    REVEALED = "revealed"
    LATE = "late"
    IMPOSSIBLE = "impossible"
    UNPLAYED = "unplayed"


class Result(NamedTuple):
    status: Status
    elapsed_ms: int
    hints: int
    checks: int

    @property
    def score(self) -> Score:
        """Whole seconds, as they are shown, so two times that read the same are a tie."""
        return bool(self.hints or self.checks), self.elapsed_ms // 1000


Days = dict[date, dict[Player, Result]]


def read(users: Collection[int], game: Game, first: date, last: date) -> Days:
    """Return each day's results by player. Solves are found by player and board, so the site's others cost nothing."""
    dailies = Daily.objects.filter(game=game, date__range=(first, last))
    boards = {
        key: (day, least_ms(code)) for key, day, code in dailies.values_list("board__digest", "date", "board__code")
    }
    solves = Solve.objects.filter(user__in=users, digest__in=boards, daily_date__isnull=False)
    days: Days = defaultdict(dict)
    columns = solves.values_list("user", "digest", "revealed", "on_time", "elapsed_ms", "hints", "checks")
    for user, key, revealed, on_time, elapsed_ms, hints, checks in columns:
        day, least = boards[key]
        days[day][user] = Result(_status(revealed, on_time, elapsed_ms >= least), elapsed_ms, hints, checks)
    return days


def of_members(members: Collection[Member], game: Game, first: date, last: date) -> Days:
    """Return each day's results under `Member.player`, with those that were kept of deleted accounts."""
    days = read({member.user_id for member in members if member.user_id}, game, first, last)
    if deleted := [member for member in members if not member.user_id]:
        kept = KeptResult.objects.filter(member__in=deleted, game=game, date__range=(first, last))
        for member, day, status, *figures in kept.values_list("member", "date", *Result._fields):
            days[day][member] = Result(Status(status), *figures)
    return days


def scores_of(results: Mapping[Player, Result], players: Mapping[K, Player]) -> dict[K, Score]:
    """Pick out the ranked results of some players, under the keys that they are given by."""
    found = ((key, results.get(user)) for key, user in players.items())
    return {key: result.score for key, result in found if result and result.status is Status.RANKED}


def ranks_of(scores: Mapping[K, Score]) -> dict[K, int]:
    """Ties share a rank, and the next is skipped: 1, 1, 3."""
    ordered = sorted(scores.values())
    return {key: bisect_left(ordered, score) + 1 for key, score in scores.items()}


def points_of(scores: Mapping[K, Score]) -> Counter[K]:
    """A point for a ranked solve, and one for each that it beat."""
    ordered = sorted(scores.values())
    return Counter({key: 1 + len(ordered) - bisect_right(ordered, score) for key, score in scores.items()})


def _status(revealed: bool, on_time: bool, is_credible: bool) -> Status:
    if revealed:
        return Status.REVEALED
    if not is_credible:
        return Status.IMPOSSIBLE
    return Status.RANKED if on_time else Status.LATE
