"""Fit: log time = the estimate + weights × facts + the board's own shift + the player's slowness + noise.

Everything is drawn towards 0, so with no solves par is the estimate. Times far from the fit count for nothing, and a
player far from the rest does not pull the others along.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

_ROUNDS = 14
# Each is how many solves it takes to move a figure halfway from 0.
_WEIGHT_PRIOR, _SHIFT_PRIOR, _SLOWNESS_PRIOR = 8, 6, 0.7
_MOST_FROM_A_PLAYER = 60
_FAR_PLAYER, _TOO_FAR_PLAYER = 0.9, 1.6
_FAR_TIME = 1.4
"""Four times as long as expected, or a quarter."""


class Fit(NamedTuple):
    weights: list[float]
    shifts: list[float]
    solves: list[int]


def fit(facts: Sequence[Sequence[float]], boards: Sequence[int], players: Sequence[int], ms: Sequence[int]) -> Fit:
    """For each solve, `boards` has an index into `facts`."""
    table, board = np.array(facts), np.asarray(boards)
    known, player = table[:, 1:], np.unique(players, return_inverse=True)[1]
    times = np.log(np.asarray(ms) / 1000) - table[board, 0]
    share = np.minimum(1, _MOST_FROM_A_PLAYER / np.bincount(player))[player]
    weights, shifts, slowness = np.zeros(known.shape[1]), np.zeros(len(known)), np.zeros(player.max() + 1)
    trust, prior = share, _WEIGHT_PRIOR * np.eye(len(weights))
    for turn in range(_ROUNDS):
        apart = abs(slowness - _middle(slowness))
        pull = _SLOWNESS_PRIOR / (1 + (apart / _FAR_PLAYER) ** 4)
        totals, left = np.bincount(player, trust) + pull, times - shifts[board]
        # Strong players choose hard boards, so the weights and the players are solved for together.
        sums = np.column_stack([np.bincount(player, trust * column[board]) for column in known.T])
        on_board, own = np.bincount(board, trust, len(known)), np.bincount(player, trust * left) / totals
        weights = np.linalg.solve(
            (known.T * on_board) @ known - (sums.T / totals) @ sums + prior,
            known.T @ np.bincount(board, trust * left, len(known)) - sums.T @ own,
        )
        slowness = own - sums @ weights / totals
        left = times - (known @ weights)[board] - slowness[player]
        shifts = np.bincount(board, trust * left, len(known)) / (on_board + _SHIFT_PRIOR)
        errors = left - shifts[board]
        # What the shifts have in common belongs to the facts, and so to boards that nobody has played.
        played = known[on_board > 0]
        common = np.linalg.solve(
            _SHIFT_PRIOR * played.T @ played + prior, _SHIFT_PRIOR * known.T @ shifts - prior @ weights
        )
        weights, shifts = weights + common, (shifts - known @ common) * (on_board > 0)
        # At first nobody knows which times are the odd ones, so none is ruled out.
        believed = 1 / (1 + (2 * errors) ** 2) if turn < 4 else _within(errors, _FAR_TIME)
        trust = share * believed * np.where(apart < _TOO_FAR_PLAYER, 1, 0.02)[player]
    counts = np.bincount(board[trust > 0.1 * share], minlength=len(known))
    return Fit(weights.round(4).tolist(), shifts.round(3).tolist(), counts.tolist())


def _middle(slowness: Array) -> float:
    """A few imagined players at par keep the first real ones from being the measure of all."""
    return float(np.median(np.pad(slowness, (0, 5))))


def _within(errors: Array, limit: float) -> Array:
    return np.asarray(np.clip(1 - (errors / limit) ** 2, 0, 1) ** 2)
