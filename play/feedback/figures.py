"""How boards play, from players' saves and solves."""

from collections import defaultdict
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from statistics import median
from typing import Any

from django.db.models import Avg, Count, Max, Q, QuerySet
from django.utils import timezone

from play.saves.credible import timed_solves
from play.saves.models import Save, Solve
from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.models import Board

from .models import BoardPlay

ENOUGH_SOLVES = 10
ODD_RATIO = 2.0
"""A board whose median time is this many times its kind's, or this many times less, goes up for review."""

_EDGES = (0, 20, 30, 45, 60, 90, 120, 180, 300, 600)
_LONG_AGO = datetime.fromtimestamp(0, UTC)
_LATE_COMMITS = timedelta(minutes=2)


def histogram(digest: str, until: datetime) -> dict[str, Any]:
    """Count a board's times in fixed spans of seconds, once there are enough to give nobody away."""
    spans = list(zip(_EDGES, [*_EDGES[1:], None], strict=True))
    code = Solve.objects.filter(digest=digest).values_list("code", flat=True)[:1]
    if not code:
        return {"bars": []}
    solves = timed_solves(code[0]).filter(finished__lt=until)
    counts = solves.aggregate(
        **{
            f"from_{low}": Count("pk", filter=Q(elapsed_ms__range=(low * 1000, (high or 2**50) * 1000 - 1)))
            for low, high in spans
        }
    )
    bars = [{"from": low, "to": high, "count": counts[f"from_{low}"]} for low, high in spans]
    total = sum(counts.values())
    return {"bars": bars, "median": _median_seconds(solves, total)} if total >= ENOUGH_SOLVES else {"bars": []}


def summarise(budget: Budget) -> None:
    """Recount the boards that have new saves, oldest change first, for as long as the budget lasts."""
    now = timezone.now()
    _forget_the_future(now)
    last = BoardPlay.objects.aggregate(last=Max("updated"))["last"] or _LONG_AGO
    saves = Save.objects.filter(changed__gt=last - _LATE_COMMITS, changed__lte=now)
    curated = saves.filter(digest__in=Board.objects.values("digest"))
    with suppress(OutOfBudget):
        for digest, newest in list(curated.values_list("digest").annotate(newest=Max("changed")).order_by("newest")):
            if not BoardPlay.objects.filter(board__digest=digest, updated=newest).exists():
                budget.check()
                recount(Board.objects.get(digest=digest), newest)
    _compare_with_kind()


def recount(board: Board, as_of: datetime) -> None:
    BoardPlay.objects.update_or_create(board=board, defaults=_count(board) | {"updated": as_of})


def _forget_the_future(now: datetime) -> None:
    """After the clock has jumped forward and back, times from the jump would hide all that follows them."""
    BoardPlay.objects.filter(updated__gt=now).update(updated=_LONG_AGO)
    Save.objects.filter(pk__in=Save.objects.filter(changed__gt=now).values("pk")[:5000]).update(changed=now)


def _count(board: Board) -> dict[str, Any]:
    solves = timed_solves(board.code)
    totals = solves.aggregate(solves=Count("pk"), mean_hints=Avg("hints"))
    starts = Save.objects.filter(digest=board.digest, started=True).values("player").distinct().count()
    return totals | {"starts": starts, "median_seconds": _median_seconds(solves, totals["solves"])}


def _median_seconds(solves: QuerySet[Solve], count: int) -> int | None:
    times = solves.order_by("elapsed_ms").values_list("elapsed_ms", flat=True)
    middle = list(times[(count - 1) // 2 : count // 2 + 1]) if count else []
    return min(10**9, int(median(middle) // 1000)) if middle else None


def _compare_with_kind() -> None:
    kinds: dict[tuple[Any, ...], list[tuple[int, int, float | None]]] = defaultdict(list)
    rows = BoardPlay.objects.filter(solves__gte=ENOUGH_SOLVES).values_list(
        "pk", "median_seconds", "ratio", "board__game", "board__width", "board__height", "board__difficulty"
    )
    for pk, seconds, ratio, *kind in rows:
        kinds[tuple(kind)].append((pk, seconds or 0, ratio))
    changed = []
    for plays in kinds.values():
        usual = max(1, median(seconds for _, seconds, _ in plays))
        changed += [
            BoardPlay(pk=pk, ratio=new) for pk, seconds, old in plays if (new := round(seconds / usual, 1)) != old
        ]
    BoardPlay.objects.bulk_update(changed, ["ratio"], batch_size=200)
