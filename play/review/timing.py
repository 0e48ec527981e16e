"""How long a player thought before each move, without the time that they spent paused or away.

The time before a `resume` move does not count, and pages put one wherever the moves' dates part from the timer. The
first release did not, so the dates in its logs may span more than their elapsed time. The difference was spent away,
and could lie in any gap that is long enough.
"""

from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from play.saves.merging import Log

_TOLERANCE_MS = 3000
_IDLE_MS = 5 * 60_000
"""The timer runs this long for a player who has walked away, before it pauses by itself."""


class Timing(NamedTuple):
    gaps: list[int]
    """The time before each move. They add up to no more than the elapsed time."""
    dated: list[int]
    """The same, before any was cut to fit."""
    unknown: frozenset[int]
    """The moves whose gap is only a guess."""
    doubt: int
    """As much time away as the other gaps may still hide."""

    @property
    def is_exact(self) -> bool:
        return not (self.unknown or self.doubt)

    def at_least(self, moves: range) -> int:
        """Return the time that was surely spent thinking before these moves, or 0 if the log cannot tell."""
        if not self.unknown.isdisjoint(moves):
            return 0
        if self.doubt:
            return max(0, sum(self.dated[move] for move in moves) - self.doubt)
        return sum(self.gaps[move] for move in moves)


def timing_of(log: Log, opened: int | None = None) -> Timing:
    """`opened` is the save's. It bounds the time before the first move, which could otherwise hide a short pause."""
    moves, elapsed = log["moves"], log["elapsed"]
    if not moves:
        return Timing([], [], frozenset(), 0)
    first = 0 if opened is None or moves[0]["do"] == "resume" else moves[0]["at"] - opened
    gaps = [first, *(0 if move["do"] == "resume" else move["at"] - last["at"] for last, move in pairwise(moves))]
    # A gap that is negative, or longer than the whole solve, holds a break or a change of the clock.
    unknown = {index for index, gap in enumerate(gaps) if not -_TOLERANCE_MS <= gap <= elapsed + _TOLERANCE_MS}
    gaps = [0 if index in unknown else max(0, gap) for index, gap in enumerate(gaps)]
    usual = median_low([gap for gap in gaps if gap] or [0])
    excess = sum(gaps) - elapsed
    if opened is None and moves[0]["do"] != "resume":
        if unknown or excess > _TOLERANCE_MS:
            unknown.add(0)
            excess += usual if excess > 0 else 0
        else:
            gaps[0] = max(0, -excess)
    doubt = excess if excess > _TOLERANCE_MS else 0
    for index in unknown:
        gaps[index] = min(usual, max(0, -excess) // len(unknown))
    unknown |= {index for index, gap in enumerate(gaps) if gap >= _IDLE_MS - _TOLERANCE_MS}
    return Timing(_cut_to(gaps, elapsed), gaps, frozenset(unknown), doubt)


def _cut_to(gaps: list[int], total: int) -> list[int]:
    """Shorten the longest gaps to one length, so that all of them fit."""
    left = total
    for shorter, gap in enumerate(sorted(gaps)):
        if gap > (share := left // (len(gaps) - shorter)):
            return [min(gap, share) for gap in gaps]
        left -= gap
    return gaps
