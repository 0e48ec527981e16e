"""A board's par, in seconds."""

import math
from collections.abc import Sequence

from django.core.cache import caches

from puzzles.engine.code import decode
from puzzles.models import Board

from .estimate import estimate
from .models import BoardPar, ParFit

_KEPT_SECONDS = 300
_CELLS_FOR_A_PATCH = 5


def seconds(row: BoardPar, weights: Sequence[float]) -> float:
    first, *rest = row.facts
    return math.exp(first + row.shift + sum(weight * fact for weight, fact in zip(weights, rest, strict=False)))


def rounded(par: float) -> int:
    return max(5, 5 * round(par / 5))


def fit_of(game: str) -> ParFit:
    return ParFit.objects.filter(game=game).first() or ParFit(game=game, weights=[], kinds={})


def of_curated(board: Board) -> int:
    """It is kept a while, since a daily is asked for very often."""
    par: int | None = caches["process"].get(key := f"par:{board.digest}")
    if par is None:
        row = BoardPar.objects.filter(pk=board.digest).first()
        exact = seconds(row, fit_of(row.game).weights) if row and row.facts else _estimate_for(board)
        caches["process"].set(key, par := rounded(exact), _KEPT_SECONDS)
    return par


def of_kind(fit: ParFit, side: int, difficulty: str) -> float:
    return float(fit.kinds.get(f"{side}x{side} {difficulty}") or estimate(side**2 / _CELLS_FOR_A_PATCH, difficulty))


def _estimate_for(board: Board) -> float:
    return estimate(len(decode(board.code).clues), board.difficulty)
