"""The small network that says what one cell holds. tests/pictures/train.py draws cells to make its weights."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from puzzles.engine.board import Shape

Array = NDArray[Any]

SIDE = 40
KINDS = (None, Shape.FREEFORM, Shape.SQUARE, Shape.WIDE, Shape.TALL)
HEADS = (len(KINDS), 10, 11)
"""The kind; the tens, of which 0 is none; and the units, of which 10 is no number."""
NO_NUMBER = 10
LAYERS = ((16, True), (32, True), (48, False), (64, True))
"""Each 3×3 convolution's channels, and whether it halves the picture."""
WEIGHTS = Path(__file__).with_name("weights.npz")
_AT_ONCE = 32
_LEAST_CONTRAST = 48


def levelled(cells: Array) -> Array:
    """Take away each cell's own colour and contrast, so that any theme looks much like any other."""
    flat = cells.reshape(len(cells), -1, 3).astype(np.float32)
    flat -= np.median(flat[:, ::7], axis=1, keepdims=True)
    contrast = np.abs(flat.reshape(cells.shape)[:, 5:-5, 5:-5]).max(axis=(1, 2, 3))
    flat /= np.maximum(contrast, _LEAST_CONTRAST)[:, None, None]
    return flat.clip(-1.5, 1.5).reshape(cells.shape)


def chances(cells: Array) -> list[Array]:
    """For cells of SIDE by SIDE in RGB, the chance of each answer of each head."""
    scores = np.concatenate([_scores(levelled(cells[at : at + _AT_ONCE])) for at in range(0, len(cells), _AT_ONCE)])
    heads = [np.exp(head - head.max(1, keepdims=True)) for head in np.split(scores, np.cumsum(HEADS)[:-1], axis=1)]
    return [head / head.sum(1, keepdims=True) for head in heads]


def _scores(values: Array) -> Array:
    weights = _weights()
    for number, (channels, halves) in enumerate(LAYERS):
        count, side = values.shape[:2]
        windows = sliding_window_view(np.pad(values, ((0, 0), (1, 1), (1, 1), (0, 0))), (3, 3), axis=(1, 2))
        values = windows.transpose(0, 1, 2, 4, 5, 3).reshape(count * side * side, -1) @ weights[f"w{number}"]
        values = np.maximum(values + weights[f"b{number}"], 0).reshape(count, side, side, channels)
        if halves:
            rows = np.maximum(values[:, ::2], values[:, 1::2])
            values = np.maximum(rows[:, :, ::2], rows[:, :, 1::2])
    hidden = np.maximum(values.reshape(len(values), -1) @ weights["w4"] + weights["b4"], 0)
    return np.asarray(hidden @ weights["w5"] + weights["b5"])


@cache
def _weights() -> dict[str, Array]:
    with np.load(WEIGHTS) as stored:
        return {name: stored[name].astype(np.float32) for name in stored.files}
