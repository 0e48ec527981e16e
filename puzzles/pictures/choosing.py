"""Which of the grids that a picture may hold is the board. Their clues decide."""

from itertools import product

import numpy as np
from PIL import Image

from . import clues
from .clues import Settled
from .grids import Grid
from .lines import MOST_CELLS

_MOST_GRIDS = 6
_LEAST_SHARE_OF_SCORE = 0.3
_LEAST_SHARE_OF_CLUES = 0.7


def choose(image: Image.Image, found: list[Grid]) -> tuple[Grid, Settled, bool]:
    """The likeliest, what it holds, and whether another could be meant."""
    likely = [grid for grid in found[:_MOST_GRIDS] if grid.score >= _LEAST_SHARE_OF_SCORE * found[0].score]
    tried: list[tuple[Grid, Settled]] = []
    for grid in likely:
        if not any(its.is_sure and not its.doubts and _is_laid_over(grid, other) for other, its in tried):
            tried.append(_tried(image, grid))
    tried += [_tried(image, grid) for grid in _with_clues_beside(image, _likeliest(tried)[0])]
    grid, settled = _likeliest(tried)
    return grid, settled, any(_is_rival(grid, other, settled, its) for other, its in tried)


def _tried(image: Image.Image, grid: Grid) -> tuple[Grid, Settled]:
    return grid, clues.settle(*grid.size, clues.guesses_for(image, grid))


def _likeliest(tried: list[tuple[Grid, Settled]]) -> tuple[Grid, Settled]:
    """Part of a board may be sound too, so the one that takes in the most clues is the whole."""
    if sound := [each for each in tried if each[1].is_sound]:
        enough = _LEAST_SHARE_OF_CLUES * max(settled.plain for _, settled in sound)
        return max(sound, key=lambda each: (each[1].plain >= enough, len(each[1].clues), -len(each[1].doubts)))
    return max(tried, key=lambda each: (each[1].plain > 0, each[1].plain - len(each[1].doubts) / 2))


def _with_clues_beside(image: Image.Image, grid: Grid) -> list[Grid]:
    """The grid with each further row or column that holds clues, since its lines may have been too faint."""
    lines, lengths = [grid.cols, grid.rows], image.size
    for axis, is_before in product((0, 1), (True, False)):
        while len(places := lines[axis]) <= MOST_CELLS:
            pitch = places[1] - places[0]
            strip = places[:2] - pitch if is_before else places[-2:] + pitch
            if strip[0] < -pitch / 4 or strip[1] > lengths[axis] + pitch / 4:
                break
            guesses = clues.guesses_for(image, Grid(lines[0], strip) if axis else Grid(strip, lines[1]))
            if 2 * sum(each[0].chance >= clues.CLEAR for each in guesses.values()) <= len(guesses):
                break
            lines[axis] = np.concatenate([strip[:1], places] if is_before else [places, strip[1:]])
    wider = grid._replace(cols=lines[0], rows=lines[1])
    return [] if wider.size == grid.size else [wider]


def _is_rival(grid: Grid, other: Grid, settled: Settled, its: Settled) -> bool:
    """It has clear clues that were left out, or is a sound board elsewhere, or has the same clues at another size."""
    if its.plain > len(settled.clues) and len(its.doubts) <= len(settled.doubts) + 2:
        return True
    if _are_apart(grid, other):
        return its.is_sound
    has_the_same = its.plain >= settled.plain and len(its.clues) == len(settled.clues)
    # Words beside a board can pass for the clues of a larger one, but seldom clearly.
    is_plainer = its.plain >= settled.plain - 1 and len(its.doubts) < len(settled.doubts) - 1
    return its.is_sound and (has_the_same or is_plainer) and other.size != grid.size


def _are_apart(one: Grid, other: Grid) -> bool:
    return any(a[-1] <= b[0] or b[-1] <= a[0] for a, b in ((one.cols, other.cols), (one.rows, other.rows)))


def _is_laid_over(one: Grid, other: Grid) -> bool:
    """In the same place, with cells of another size."""
    ratio = (one.cols[1] - one.cols[0]) / (other.cols[1] - other.cols[0])
    return not _are_apart(one, other) and not 0.85 < ratio < 1 / 0.85
