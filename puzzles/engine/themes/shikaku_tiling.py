"""Tile a board around clue cells that may not move, mending dead ends where they arise."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache
from itertools import islice
from random import Random

from puzzles.engine.board import Board
from puzzles.engine.budget import Budget
from puzzles.engine.candidates import candidates_of
from puzzles.engine.generator.sketch import Stuck
from puzzles.engine.grid import Mask, grid_of, indexes, union

Choices = int
"""A set of candidates, with a bit for each."""

_DEAD_ENDS_IN_A_RETILING = 6


class Tilings:
    """The ways to tile a board whose clues are blank. `taste` weighs a height and a width, and 0 forbids them."""

    def __init__(self, blank: Board, taste: Callable[[int, int], float], rng: Random, budget: Budget) -> None:
        self.grid, self.rng, self._budget = grid_of(blank.width, blank.height), rng, budget
        self.weights: dict[Mask, float] = {}
        by_rows: dict[range, Choices] = defaultdict(int)
        by_cols: dict[range, Choices] = defaultdict(int)
        taste = cache(taste)
        for candidates in candidates_of(blank, budget):
            for mask in candidates:
                row, col, height, width = self.grid.patch(mask)
                if weight := taste(height, width):
                    bit = 1 << len(self.weights)
                    by_rows[range(row, row + height)] |= bit
                    by_cols[range(col, col + width)] |= bit
                    self.weights[mask] = weight
        self._masks = list(self.weights)
        # Two rectangles overlap just when they share a row and a column, so these two lists answer everything.
        self._in_row = _by_line(by_rows, blank.height)
        self._in_col = _by_line(by_cols, blank.width)
        self._covering = [row & col for row in self._in_row for col in self._in_col]
        self._overlaps: dict[Mask, Choices] = {}
        if not all(self._covering):
            raise Stuck

    def tile(self, first: list[Mask], dead_ends: int) -> list[Mask]:
        """Return a whole tiling that keeps the first patches, but for those that stood in the way."""
        if patches := self._fill(first, 0, dead_ends):
            return patches
        raise Stuck

    def retile(self, patches: list[Mask], patch: Mask) -> list[Mask]:
        """Give one clue another patch, and refit its neighbours. Where they will not fit, nothing changes."""
        around = self.grid.beside(patch)
        kept = [other for other in patches if not other & around]
        return self._fill(kept, 1 << self._masks.index(patch), _DEAD_ENDS_IN_A_RETILING) or patches

    def _fill(self, patches: list[Mask], banned: Choices, dead_ends: int) -> list[Mask] | None:
        """Cover the cell with the fewest choices each time. At a cell with none, lift the patches around it."""
        failures: Counter[int] = Counter()
        for _ in range(dead_ends):
            self._budget.check()
            patches = patches[:]
            dead_end = self._place(patches, banned, failures)
            if dead_end is None:
                return patches
            failures[dead_end] += 1
            around = 1 << dead_end
            for _ in range(1 + failures[dead_end] // 2 % 4):
                around |= self.grid.beside(around)
            patches = [patch for patch in patches if not patch & around]
        return None

    def _place(self, patches: list[Mask], banned: Choices, failures: Counter[int]) -> int | None:
        """Add patches until the board is full, or return the cell that nothing can cover."""
        covering, hole = self._covering, self.grid.all ^ union(patches)
        left = (1 << len(self._masks)) - 1 & ~(banned | union(map(self._overlapping, patches)))
        while hole:
            cell = min(
                islice(indexes(hole), 3 * self.grid.width),
                key=lambda cell: (covering[cell] & left).bit_count() / (1 + failures.get(cell, 0)),
            )
            choices = [self._masks[index] for index in indexes(covering[cell] & left)]
            if not choices:
                return cell
            [patch] = self.rng.choices(choices, [self.weights[mask] for mask in choices])
            patches.append(patch)
            hole ^= patch
            left &= ~self._overlapping(patch)
        return None

    def _overlapping(self, mask: Mask) -> Choices:
        if mask not in self._overlaps:
            row, col, height, width = self.grid.patch(mask)
            self._overlaps[mask] = union(self._in_row[row : row + height]) & union(self._in_col[col : col + width])
        return self._overlaps[mask]


def _by_line(by_span: dict[range, Choices], lines: int) -> list[Choices]:
    return [union(choices for span, choices in by_span.items() if line in span) for line in range(lines)]
