"""The background work that fits par. The same solves always give the same figures."""

import math
from array import array
from collections import defaultdict
from contextlib import suppress
from itertools import chain
from statistics import median

from django.db import transaction
from django.db.models import Count, Exists, Max, OuterRef, QuerySet, Sum

from play.saves.models import Solve
from puzzles.engine.board import Game
from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.models import Board

from . import pars
from .facts import worked_out
from .models import BoardPar, ParFit

ENOUGH_TO_DOUBT_A_LABEL = 10
_LATEST_SOLVES, _MOST_BOARDS, _MOST_NEW_BOARDS = 2_000_000, 50_000, 10_000
_LEAST_AND_MOST_OVER_ESTIMATE = (1 / 20, 20)
_CLEARLY_OFF = math.log(1.3)
_AT_ONCE = 500


def learn(budget: Budget) -> None:
    """`budget` is for grading boards that are new. The next run goes on with any that are left."""
    last = Solve.objects.aggregate(last=Max("pk"))["last"] or 0
    clean = Solve.objects.filter(
        pk__range=(last - _LATEST_SOLVES, last), round=1, revealed=False, hints=0, checks=0, is_crowded_out=False
    )
    _add_boards(clean, budget)
    is_used = Exists(Solve.objects.filter(digest=OuterRef("pk"))) | Exists(Board.objects.filter(digest=OuterRef("pk")))
    BoardPar.objects.exclude(is_used).delete()
    basis = str([last, *clean.aggregate(Count("pk"), Sum("elapsed_ms")).values(), BoardPar.objects.count()])
    for game in Game:
        if pars.fit_of(game).basis != basis:
            _fit(game, clean, basis)


def _add_boards(clean: QuerySet[Solve], budget: Budget) -> None:
    is_new = ~Exists(BoardPar.objects.filter(pk=OuterRef("digest")))
    curated = Board.objects.filter(is_new).order_by("-pk").values_list("code", flat=True)[:_MOST_NEW_BOARDS]
    solved = clean.filter(is_new).order_by("-pk").values_list("code", flat=True)[:_MOST_NEW_BOARDS]
    rows = []
    with suppress(OutOfBudget):
        for code in dict.fromkeys(chain(curated, solved)):
            budget.check()
            rows.append(worked_out(code))
    BoardPar.objects.bulk_create(rows, batch_size=_AT_ONCE, ignore_conflicts=True)


def _fit(game: Game, clean: QuerySet[Solve], basis: str) -> None:
    curated = {
        digest: (width, height, label)
        for digest, width, height, label in Board.objects.filter(game=game).values_list(
            "digest", "width", "height", "difficulty"
        )
    }
    known = BoardPar.objects.filter(game=game)
    chosen = chain(known.filter(digest__in=Board.objects.values("digest")), known.order_by("pk")[:_MOST_BOARDS])
    rows = list({row.digest: row for row in chosen if row.facts}.values())
    before = [(row.shift, row.solves, row.plays_like) for row in rows]
    weights: list[float] = []
    boards, players, times = _solves_of(rows, clean)
    if boards:
        from .fitting import fit  # It brings NumPy.

        weights, shifts, counts = fit([row.facts for row in rows], boards, players, times)
        for row, shift, count in zip(rows, shifts, counts, strict=True):
            # An old daily keeps what its solves taught. A board that was dealt to one player is not worth a write.
            if count >= (1 if row.digest in curated else 2):
                row.shift, row.solves = shift, count
    kinds = _compare_labels([(row, *curated[row.digest]) for row in rows if row.digest in curated], weights)
    changed = [row for row, old in zip(rows, before, strict=True) if (row.shift, row.solves, row.plays_like) != old]
    with transaction.atomic():
        fields = ["shift", "solves", "plays_like"]
        BoardPar.objects.bulk_create(
            changed, _AT_ONCE, update_conflicts=True, unique_fields=["digest"], update_fields=fields
        )
        ParFit.objects.update_or_create(game=game, defaults={"weights": weights, "kinds": kinds, "basis": basis})


def _solves_of(rows: list[BoardPar], clean: QuerySet[Solve]) -> tuple["array[int]", "array[int]", "array[int]"]:
    """In a few bytes each, leaving out times that nobody could mean."""
    boards, players, times = array("i"), array("q"), array("q")
    least, most = _LEAST_AND_MOST_OVER_ESTIMATE
    places = {row.digest: (place, 1000 * math.exp(row.facts[0])) for place, row in enumerate(rows)}
    for digest, player, ms in clean.order_by("-pk").values_list("digest", "player", "elapsed_ms").iterator(5000):
        if (found := places.get(digest)) and least < ms / found[1] < most:
            boards.append(found[0])
            players.append(player)
            times.append(ms)
    return boards, players, times


def _compare_labels(curated: list[tuple[BoardPar, int, int, str]], weights: list[float]) -> dict[str, int]:
    """Mark the boards that take as long as those of their size with another label. Return each kind's usual par."""
    times: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for row, width, height, label in curated:
        times[f"{width}x{height}"][label].append(pars.seconds(row, weights))
    usual = {size: {label: median(each) for label, each in labels.items()} for size, labels in times.items()}
    for row, width, height, label in curated:
        own = pars.seconds(row, weights)
        off = {other: abs(math.log(own / par)) for other, par in usual[f"{width}x{height}"].items()}
        nearest = min(off, key=off.__getitem__)
        is_clear = row.solves >= ENOUGH_TO_DOUBT_A_LABEL and off[label] > _CLEARLY_OFF and nearest != label
        row.plays_like = nearest if is_clear else ""
    return {f"{size} {label}": round(par) for size, labels in usual.items() for label, par in labels.items()}
