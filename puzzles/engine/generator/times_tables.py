"""Tilings in which every patch is a fact from chosen times tables, such as 3 × 4 in the threes."""

from functools import cache
from random import Random

from puzzles.engine.grid import Grid, Mask, lowest, union

from .tiling import Tiler

TABLES = range(2, 11)
_MOST_TIMES = 10


def width_for(side: int, tables: tuple[int, ...]) -> int:
    """The least width from `side` up that such patches can fill. No 4×4 is made of threes."""
    return next(width for width in range(side, side + max(tables)) if _is_sum(width, tables))


@cache
def _is_sum(length: int, tables: tuple[int, ...]) -> bool:
    return length == 0 or any(table <= length and _is_sum(length - table, tables) for table in tables)


class TableTiler(Tiler):
    def __init__(self, grid: Grid, rng: Random, scale: int, tables: tuple[int, ...]) -> None:
        super().__init__(grid, rng, scale)
        self.tables, self.scale = tables, max(scale, 2 * min(tables))
        cells = grid.width * grid.height
        largest = max(cells // 3, min(2 * min(tables), cells // 2))
        facts = {(table, times) for table in tables for times in range(1, _MOST_TIMES + 1) if table * times <= largest}
        self.shapes = sorted(facts | {(times, table) for table, times in facts})

    def tile(self) -> list[Mask]:
        """Straight cuts always end in a tiling, and cutting it up again takes their straightness away."""
        patches = self._cut(0, 0, self.grid.height, self.grid.width)
        for _ in range(len(patches)):
            patches = self.retile(patches, self.rng.choice(patches))
        return patches

    def retile(self, patches: list[Mask], patch: Mask) -> list[Mask]:
        neighbours = self._neighbours(patches, patch)
        hole = patch | union(self.rng.sample(neighbours, min(len(neighbours), self.rng.randint(1, 3))))
        filled = self._filling(hole, set())
        if not filled or len(filled) > sum(bool(other & hole) for other in patches) + (self.rng.random() < 0.2):
            return patches  # Or the pieces would get smaller with each change.
        return [other for other in patches if not other & hole] + filled

    def _cut(self, row: int, col: int, height: int, width: int) -> list[Mask]:
        halves = [((row, col, cut, width), (row + cut, col, height - cut, width)) for cut in range(1, height)]
        halves += [((row, col, height, cut), (row, col + cut, height, width - cut)) for cut in range(1, width)]
        halves = [pair for pair in halves if all(self._can_fill(*half[2:]) for half in pair)]
        if (height, width) in self.shapes and (not halves or self.rng.random() < self._liking(height, width)):
            return [self.grid.mask(row, col, height, width)]
        weights = [min(self._plumpness(*half[2:]) for half in pair) for pair in halves]
        return [patch for half in self.rng.choices(halves, weights)[0] for patch in self._cut(*half)]

    def _can_fill(self, height: int, width: int) -> bool:
        return _is_sum(height, self.tables) or _is_sum(width, self.tables)

    def _filling(self, hole: Mask, hopeless: set[Mask]) -> list[Mask] | None:
        if not hole:
            return []
        if hole in hopeless:
            return None
        row, col = divmod(lowest(hole).bit_length() - 1, self.grid.width)
        fitting = [(h, w) for h, w in self.shapes if row + h <= self.grid.height and col + w <= self.grid.width]
        for shape in sorted(fitting, key=lambda shape: self.rng.expovariate(self._liking(*shape))):
            mask = self.grid.mask(row, col, *shape)
            if mask & hole == mask and (rest := self._filling(hole ^ mask, hopeless)) is not None:
                return [mask, *rest]
        hopeless.add(hole)
        return None

    def _liking(self, height: int, width: int) -> float:
        return self._plumpness(height, width) / (1 + (height * width / (1.5 * self.scale)) ** 3)

    @staticmethod
    def _plumpness(height: int, width: int) -> float:
        """Once times a number is little practice."""
        return 0.05 if min(height, width) == 1 else 1
