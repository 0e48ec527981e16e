"""A picture's upright lines, and which evenly spaced ones they might be. Turn the picture for its level ones."""

from typing import NamedTuple

import numpy as np

from .network import Array

LEAST_PITCH = 13
LEAST_CELLS, MOST_CELLS = 3, 45
_BLOCK = 30
_MOST_PEAKS = 70
_MOST_COMBS = 12
_SLACK = 0.1
"""How far a line's edges may lie from its place, in cells. A gap between tiles has two, and two patches have four."""


class Comb(NamedTuple):
    start: float
    pitch: float
    score: float


class Lines:
    def __init__(self, pixels: Array) -> None:
        """`pixels` is channels by rows by columns."""
        tall = pixels[:, :-2] + pixels[:, 1:-1] + pixels[:, 2:]
        steps = tall[:, :, 2:] - tall[:, :, :-2]
        most, least = steps.max(0), steps.min(0)
        step = np.where(most > -least, most, least)
        noise = max(7.0, 2.2 * float(np.quantile(abs(step[::7, ::3]), 0.4)))
        # Faint or bold, an edge counts the same.
        edge = np.pad(np.sign(step) * np.clip(abs(step) / np.float32(noise) - 1, 0, 1), 1)
        self.height, self.width = edge.shape
        self._sums = [np.pad(np.cumsum(each, 0, dtype=np.float32), ((1, 0), (0, 0))) for each in (edge, abs(edge))]
        self.lengths = self.lengths_between(0, self.height)

    def lengths_between(self, top: float, bottom: float) -> Array:
        """At each x, how many pixels of line there are."""
        blocks = abs(self._cover(np.arange(max(0, round(top)), min(round(bottom), self.height) + 1, _BLOCK)))
        return np.asarray(np.clip((blocks - 0.25) / 0.2, 0, 1).sum(0) * _BLOCK)

    def combs(self) -> list[Comb]:
        """Try every count of cells between every two strong lines, and keep the best that differ."""
        is_peak = (self.lengths >= widened(self.lengths, 3)) & (self.lengths > 2 * LEAST_PITCH)
        peaks = np.flatnonzero(is_peak & ~np.roll(is_peak, 1))
        peaks = np.sort(peaks[np.argsort(-self.lengths[peaks])[:_MOST_PEAKS]])
        first, last = (peaks[index] for index in np.triu_indices(len(peaks), 1))
        reach = np.stack([widened(self.lengths, slack) for slack in range(1, 13)])
        found: list[Array] = []
        for count in range(LEAST_CELLS - 1, MOST_CELLS + 1):
            fits = last - first >= LEAST_PITCH * count
            start, pitch = first[fits], (last - first)[fits] / count
            places = np.rint(start[:, None] + pitch[:, None] * np.arange(2 * count + 1) / 2).astype(np.intp)
            lengths = reach[np.clip(pitch * 0.05, 1, 11).astype(np.intp)[:, None], places]
            shares = np.minimum(1, lengths / (0.5 * pitch[:, None] * max(count, 5)))
            # As much again halfway between them means clutter, or twice as many cells.
            scores = np.sqrt(pitch) * (shares[:, ::2].sum(1) - np.maximum(shares[:, 1::2], 0.4).sum(1) - 0.4)
            found += list(np.column_stack([start, pitch, scores])[np.argsort(-scores)[:12]])
        kept: list[Comb] = []
        for comb in (Comb(*row) for row in sorted(found, key=lambda row: -row[2]) if row[2] > 0):
            if len(kept) < _MOST_COMBS and not any(_is_alike(comb, other) for other in kept):
                kept.append(comb)
        return kept

    def fitted(self, places: Array, top: float, bottom: float) -> Array:
        """Move evenly spaced places onto the middles of the lines that are near them."""
        lengths, pitch = self.lengths_between(top, bottom) ** 2, places[1] - places[0]
        slack = round(1.2 * _SLACK * pitch) + 1
        near = np.clip(np.rint(places)[:, None].astype(np.intp) + np.arange(-slack, slack + 1), 0, self.width - 1)
        weights, numbers = lengths[near].sum(1), np.arange(len(places))
        if np.count_nonzero(weights) < 3:
            return places
        middles = (lengths[near] * near).sum(1) / np.maximum(weights, 1) + 0.5
        return np.asarray(
            np.polyval(
                np.polyfit(numbers, middles, 1, w=np.minimum(weights, np.quantile(weights, 0.75) + 1) ** 0.25), numbers
            )
        )

    def segments(self, places: Array, rows: Array) -> Array:
        """For each gap between rows and each place, how surely a line runs there, from 0 to 1."""
        pitch, height = places[1] - places[0], rows[1] - rows[0]
        cuts = np.rint(rows[:-1, None] + height * np.linspace(0.08, 0.92, 4)).astype(np.intp)
        parts = self._cover(np.clip(cuts, 0, self.height))
        # It has to run all the way, dashed or not.
        cover = np.maximum(parts.min(1), -parts.max(1)).clip(0) * 0.7 + abs(parts.mean(1)) * 0.3
        cover = widened(cover, max(2, round(_SLACK * pitch)))
        on, before, after = (
            cover[:, np.rint(places + shift * pitch).astype(np.intp).clip(0, self.width - 1)]
            for shift in (0, -0.5, 0.5)
        )
        return np.asarray(np.clip((on - np.minimum(before, after) - 0.13) / 0.16, 0, 1))

    def _cover(self, cuts: Array) -> Array:
        """Between cuts, the share of each column that is an edge. One that faces both ways is a letter's."""
        signed, total = (np.diff(sums[cuts], axis=-2) for sums in self._sums)
        return np.asarray(
            np.sign(signed) * np.maximum(2.5 * abs(signed) - 1.5 * total, 0) / np.maximum(np.diff(cuts), 1)[..., None]
        )


def widened(values: Array, reach: int) -> Array:
    """The greatest value within reach, along the last axis."""
    padded = np.pad(values, [(0, 0)] * (values.ndim - 1) + [(reach, reach)])
    return np.asarray(np.maximum.reduce([padded[..., at : at + values.shape[-1]] for at in range(2 * reach + 1)]))


def _is_alike(one: Comb, other: Comb) -> bool:
    turns = (one.start - other.start) / other.pitch
    return abs(one.pitch / other.pitch - 1) < 0.035 and abs(turns - round(turns)) < 0.25
