"""A board's par, in seconds."""

import json
import math
from collections.abc import Sequence

from django.core.cache import caches

from frontend.database import read
from puzzles.engine.code import decode
from puzzles.models import Board

from .estimate import estimate
from .models import BoardPar, ParFit

_KEPT_SECONDS = 300
_CELLS_FOR_A_PATCH = 5


def seconds(row: BoardPar, weights: Sequence[float]) -> float:
    return from_facts(row.facts, row.shift, weights)


def from_facts(facts: Sequence[float], shift: float, weights: Sequence[float]) -> float:
    first, *rest = facts
    return math.exp(first + shift + sum(weight * fact for weight, fact in zip(weights, rest, strict=False)))


def rounded(par: float) -> int:
    return max(5, 5 * round(par / 5))


def fit_of(game: str) -> ParFit:
    for weights, kinds, basis in read("SELECT weights, kinds, basis FROM play_parfit WHERE game = %s", [str(game)]):
        return ParFit(game=game, weights=json.loads(weights), kinds=json.loads(kinds), basis=basis)
    return ParFit(game=game, weights=[], kinds={})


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
