"""How members did on dailies, read from their solves. So a late upload takes its place by itself."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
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


Days = dict[date, dict[UUID, Result]]
"""By member."""
UNPLAYED = Result(Status.UNPLAYED, 0, 0, 0)


def read(players: Collection[int], game: Game, first: date, last: date) -> dict[int, dict[date, Result]]:
    """Return each player's results by day. Solves are found by player and board, so the site's others cost nothing."""
    dailies = Daily.objects.filter(game=game, date__range=(first, last))
    boards = {
        key: (day, least_ms(code)) for key, day, code in dailies.values_list("board__digest", "date", "board__code")
    }
    solves = Solve.objects.filter(player__in=players, digest__in=boards, daily_date__isnull=False)
    found: dict[int, dict[date, Result]] = defaultdict(dict)
    columns = solves.values_list("player", "digest", "revealed", "on_time", "elapsed_ms", "hints", "checks")
    for player, key, revealed, on_time, elapsed_ms, hints, checks in columns:
        day, least = boards[key]
        found[player][day] = Result(status_of(revealed, on_time, elapsed_ms >= least), elapsed_ms, hints, checks)
    return found


def of_members(members: Collection[Member], game: Game, first: date, last: date) -> Days:
    found = read({member.player_id for member in members if member.player_id}, game, first, last)
    days: Days = defaultdict(dict)
    for member in members:
        for day, result in found.get(member.player_id or 0, {}).items():
            days[day][member.pk] = result
    groups = {member.group_id for member in members}
    kept = KeptResult.objects.filter(member__group__in=groups, game=game, date__range=(first, last))
    for key, day, status, *figures in kept.values_list("member", "date", *Result._fields):
        days[day][key] = Result(Status(status), *figures)
        if status == Status.UNPLAYED:
            del days[day][key]
    return days


def scores_of(results: Mapping[UUID, Result], members: Iterable[Member]) -> dict[UUID, Score]:
    """Pick out the ranked results of some members."""
    found = ((member.pk, results.get(member.pk)) for member in members)
    return {key: result.score for key, result in found if result and result.status is Status.RANKED}


def ranks_of(scores: Mapping[K, Score]) -> dict[K, int]:
    """Ties share a rank, and the next is skipped: 1, 1, 3."""
    ordered = sorted(scores.values())
    return {key: bisect_left(ordered, score) + 1 for key, score in scores.items()}


def points_of(scores: Mapping[K, Score]) -> Counter[K]:
    """A point for a ranked solve, and one for each that it beat."""
    ordered = sorted(scores.values())
    return Counter({key: 1 + len(ordered) - bisect_right(ordered, score) for key, score in scores.items()})


def status_of(revealed: bool, on_time: bool, is_credible: bool) -> Status:
    if revealed:
        return Status.REVEALED
    if not is_credible:
        return Status.IMPOSSIBLE
    return Status.RANKED if on_time else Status.LATE
