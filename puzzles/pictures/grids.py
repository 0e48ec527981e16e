"""Finding the grid among all else in a picture: the largest block of a lattice in which lines meet."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from PIL import Image

from .lines import LEAST_CELLS, MOST_CELLS, Comb, Lines
from .network import Array

_MOST_LATTICES = 14
_MOST_STRETCH = 1.35
_COSTS = ((0.2, 0.7), (0.7, 1.5))
"""Of a crossing, and of a gap in the frame. A solved board hides most crossings, and print feigns some."""
_LEAST_SCORE = 5


class Grid(NamedTuple):
    cols: Array
    """The x of each upright line."""
    rows: Array
    score: float = 0
    is_cut: bool = False
    """Its lines run on to the picture's edge, so part of it may be missing."""

    @property
    def size(self) -> tuple[int, int]:
        return len(self.cols) - 1, len(self.rows) - 1


def find(image: Image.Image) -> list[Grid]:
    """The likeliest first."""
    if min(image.size) < 40:
        return []
    pixels = np.asarray(image, np.int16).transpose(2, 0, 1)
    upright, level = (Lines(np.ascontiguousarray(each)) for each in (pixels, pixels.transpose(0, 2, 1)))
    pairs = [
        pair
        for pair in product(upright.combs(), level.combs())
        if 1 / _MOST_STRETCH < pair[0].pitch / pair[1].pitch < _MOST_STRETCH
    ]
    pairs.sort(key=lambda pair: -pair[0].score * pair[1].score * _squareness(pair[0].pitch, pair[1].pitch))
    found = [grid for pair in pairs[:_MOST_LATTICES] for grid in _on_lattice(upright, level, *pair)]
    kept: list[Grid] = []
    for grid in sorted(found, key=lambda grid: -grid.score):
        if not any(_is_alike(grid, other) for other in kept):
            kept.append(grid)
    return kept


def _on_lattice(upright: Lines, level: Lines, across: Comb, down: Comb) -> Iterator[Grid]:
    cols, rows = _spread(across.start, across.pitch, upright.width), _spread(down.start, down.pitch, level.width)
    for is_last in (False, False, True):
        sides, tops = upright.segments(cols, rows), level.segments(rows, cols).T
        score, (top, bottom, left, right) = _best_block(sides, tops, *_COSTS[0])
        if score < _LEAST_SCORE * is_last or score <= 0:
            return
        if not is_last:
            own_cols = upright.fitted(cols[left : right + 1], rows[top], rows[bottom])
            own_rows = level.fitted(rows[top : bottom + 1], cols[left], cols[right])
            if min(own_cols[1] - own_cols[0], own_rows[1] - own_rows[0]) < 0.8 * min(across.pitch, down.pitch):
                return
            cols = _spread(own_cols[0], own_cols[1] - own_cols[0], upright.width)
            rows = _spread(own_rows[0], own_rows[1] - own_rows[0], level.width)
    for top, bottom, left, right in _extents(sides, tops):
        if LEAST_CELLS <= min(bottom - top, right - left) <= max(bottom - top, right - left) <= MOST_CELLS:
            own_cols, own_rows = cols[left : right + 1], rows[top : bottom + 1]
            width, height = cols[1] - cols[0], rows[1] - rows[0]
            is_cut = _runs_off(upright, own_cols, own_rows) or _runs_off(level, own_rows, own_cols)
            yield Grid(own_cols, own_rows, score * np.sqrt(width * height) * _squareness(width, height), is_cut)


def _extents(sides: Array, tops: Array) -> Iterator[tuple[int, int, int, int]]:
    """A box beside the block may be one long patch, or a part of the page. The clues will tell."""
    lenient, strict = (_best_block(sides, tops, *costs)[1] for costs in _COSTS)
    top, bottom, left, right = lenient
    for takes_boxes in (False, True):
        for _ in range(2):
            top, bottom = _grown(sides[:, left : right + 1], tops[:, left:right], top, bottom, takes_boxes)
            left, right = _grown(tops[top : bottom + 1].T, sides[top:bottom].T, left, right, takes_boxes)
        yield top, bottom, left, right
    yield from (lenient, strict)


def _spread(start: float, pitch: float, length: int) -> Array:
    """The places of all such lines, with any that a tight crop has just cut off."""
    return np.arange((start + 0.25 * pitch) % pitch - 0.25 * pitch, length + 0.25 * pitch, pitch)


def _best_block(
    sides: Array, tops: Array, crossing_cost: float, gap_cost: float
) -> tuple[float, tuple[int, int, int, int]]:
    """`sides` is rows by upright lines, and `tops` is level lines by columns."""
    up, along = np.pad(sides, ((1, 1), (0, 0))), np.pad(tops, ((0, 0), (1, 1)))
    crossings = np.minimum(np.maximum(up[1:], up[:-1]), np.maximum(along[:, 1:], along[:, :-1])) - crossing_cost
    inside = np.pad(crossings.cumsum(0), ((1, 0), (0, 0)))
    open_sides = np.pad((1 - sides).cumsum(0), ((1, 0), (0, 0))) * gap_cost
    open_tops = np.pad((1 - tops).cumsum(1), ((0, 0), (1, 0))) * gap_cost
    top, bottom = np.triu_indices(len(crossings), 2)
    if not len(top) or crossings.shape[1] < 3:
        return 0, (0, 0, 0, 0)
    columns, walls = inside[bottom + 1] - inside[top], open_sides[bottom] - open_sides[top]
    running = columns.cumsum(1) - open_tops[top] - open_tops[bottom]
    as_left, as_right = (columns - running - walls)[:, :-2], (running - walls)[:, 2:]
    totals = np.maximum.accumulate(as_left, 1) + as_right
    pair, end = np.unravel_index(totals.argmax(), totals.shape)
    return float(totals[pair, end]), (
        int(top[pair]),
        int(bottom[pair]),
        int(as_left[pair, : end + 1].argmax()),
        int(end) + 2,
    )


def _grown(sides: Array, tops: Array, first: int, last: int, takes_boxes: bool) -> tuple[int, int]:
    """Take in rows with few crossings: the outer ones of a grid with no frame, and those that one long patch covers."""

    def reach(sides: Array, tops: Array, last: int) -> int:
        if last < len(sides) and sides[last, 1:-1].mean() > 0.6:
            return reach(sides, tops, last + 1)
        for further in range(last + 1, min(last + 6, len(tops)) * takes_boxes):
            if sides[further - 1, [0, -1]].min() < 0.6:
                break
            if tops[further].mean() > 0.85:
                return reach(sides, tops, further)
        return last

    return len(sides) - reach(sides[::-1], tops[::-1], len(sides) - first), reach(sides, tops, last)


def _runs_off(lines: Lines, places: Array, rows: Array) -> bool:
    pitch = rows[1] - rows[0]
    stubs = [
        np.array(stub) for stub in ((0, rows[0]), (rows[-1], lines.height)) if 0.35 * pitch < stub[1] - stub[0] < pitch
    ]
    # A cut along a line leaves no stubs. It leaves a board that is short, with a margin at one end alone.
    near, far = sorted((rows[0], lines.height - rows[-1]))
    if len(rows) < len(places) and near < 0.08 * pitch and far > 0.2 * pitch:
        return True
    return any(lines.segments(places, stub)[0, 1:-1].mean() > 0.6 for stub in stubs)


def _squareness(width: float, height: float) -> float:
    return float(min(width, height) / max(width, height)) ** 2


def _is_alike(one: Grid, other: Grid) -> bool:
    pitch = one.cols[1] - one.cols[0]
    pairs = ((one.cols, other.cols), (one.rows, other.rows))
    return all(len(a) == len(b) and abs(a - b).max() < 0.3 * pitch for a, b in pairs)
