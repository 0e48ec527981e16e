"""Random tilings with the proportions of boards set by people, and never a 1×1 patch."""

from bisect import bisect
from functools import lru_cache
from itertools import accumulate
from random import Random

from puzzles.engine.grid import Grid, Mask, indexes, lowest, union

_LONGEST_SIDE = 10
_DRAWS = 12
_MOST_DOMINOES = 0.2


class Tiler:
    """Fills holes with rectangles. `scale` is the typical area that it aims for."""

    def __init__(self, grid: Grid, rng: Random, scale: int) -> None:
        self.grid, self.rng = grid, rng
        self._largest = min(3 * scale + 2, max(3, grid.width * grid.height // 3))
        self._sizes, self._weights = _sizes(grid, scale, self._largest)

    def tile(self) -> list[Mask]:
        # A few patches go anywhere first, since rows filled in order leave only scraps for the bottom.
        patches: list[Mask] = []
        hole = self.grid.all
        for _ in range(self.grid.width * self.grid.height // 24):
            height, width, block = max(self._draw(), self._draw(), key=lambda size: size[2].bit_count())
            row = self.rng.randint(0, self.grid.height - height)
            mask = block << row * self.grid.width + self.rng.randint(0, self.grid.width - width)
            if self._fits(mask, hole):
                patches.append(mask)
                hole ^= mask
        return self.join_dominoes(self.fill(patches, hole))

    def fill(self, patches: list[Mask], hole: Mask) -> list[Mask]:
        """Return a whole tiling that keeps the patches, but for those that stood in the way."""
        patches = patches[:]
        while hole:
            cell = lowest(hole)
            if mask := self._patch_from(cell, hole):
                patches.append(mask)
                hole ^= mask
                continue
            around = self.grid.beside(cell | self.grid.beside(cell) & hole)
            neighbour = self.rng.choice([patch for patch in patches if patch & around])
            patches.remove(neighbour)
            hole |= neighbour
        return patches

    def retile(self, patches: list[Mask], patch: Mask) -> list[Mask]:
        """Cut up a patch and one or two neighbours afresh."""
        neighbours = self._neighbours(patches, patch)
        hole = patch | union(self.rng.sample(neighbours, min(len(neighbours), self.rng.randint(1, 2))))
        return self.join_dominoes(self.fill([other for other in patches if not other & hole], hole))

    def join_dominoes(self, patches: list[Mask]) -> list[Mask]:
        """Join two-cell patches to a neighbour until few enough are left, or none can be."""
        dominoes = [patch for patch in patches if patch.bit_count() == 2]
        for domino in self.rng.sample(dominoes, len(dominoes)):
            if len(dominoes) <= _MOST_DOMINOES * len(patches):
                break
            if domino in dominoes and (joined := self.join(patches, domino)):
                patches = joined
                dominoes = [patch for patch in dominoes if not patch & joined[-1]]
        return patches

    def join(self, patches: list[Mask], patch: Mask) -> list[Mask] | None:
        """Join a patch to its smallest neighbour with which it makes a rectangle. The new patch comes last."""
        fitting = [
            other
            for other in self._neighbours(patches, patch)
            if self.grid.is_rectangle(both := other | patch) and both.bit_count() <= self._largest
        ]
        if not fitting:
            return None
        both = patch | min(fitting, key=int.bit_count)
        return [other for other in patches if not other & both] + [both]

    def split(self, patches: list[Mask], patch: Mask) -> list[Mask] | None:
        """Cut a patch in two parts of three cells or more."""
        row, col, height, width = self.grid.patch(patch)
        parts = [self.grid.mask(row, col, cut, width) for cut in range(1, height)]
        parts += [self.grid.mask(row, col, height, cut) for cut in range(1, width)]
        parts = [part for part in parts if 3 <= part.bit_count() <= height * width - 3]
        if not parts:
            return None
        part = self.rng.choice(parts)
        return [other for other in patches if other != patch] + [part, patch ^ part]

    def _neighbours(self, patches: list[Mask], patch: Mask) -> list[Mask]:
        around = self.grid.beside(patch) & ~patch
        return [other for other in patches if other & around]

    def _draw(self) -> tuple[int, int, Mask]:
        return self._sizes[bisect(self._weights, self.rng.random() * self._weights[-1])]

    def _patch_from(self, cell: Mask, hole: Mask) -> Mask:
        index = cell.bit_length() - 1
        room = self.grid.width - index % self.grid.width
        for _ in range(_DRAWS):
            _, width, block = self._draw()
            if width <= room and self._fits(block << index, hole):
                return block << index
        blocked = ~hole >> index
        fitting = [
            block << index
            for _, width, block in self._sizes
            if width <= room and not block & blocked and self._fits(block << index, hole)
        ]
        return self.rng.choice(fitting) if fitting else 0

    def _fits(self, mask: Mask, hole: Mask) -> bool:
        if mask & hole != mask:
            return False
        rest = hole ^ mask
        return not self.grid.beside(mask) & rest & ~self.grid.beside(rest)


def random_cell(mask: Mask, rng: Random) -> Mask:
    return 1 << rng.choice(list(indexes(mask)))


@lru_cache(maxsize=256)
def _sizes(grid: Grid, scale: int, largest: int) -> tuple[list[tuple[int, int, Mask]], list[float]]:
    sizes = [
        (height, width, grid.mask(0, 0, height, width))
        for height in range(1, min(grid.height, _LONGEST_SIDE) + 1)
        for width in range(1, min(grid.width, _LONGEST_SIDE) + 1)
        if 2 <= height * width <= largest
    ]
    return sizes, list(accumulate(_weight(height, width, scale) for height, width, _ in sizes))


def _weight(height: int, width: int, scale: int) -> float:
    area = height * width
    # Filling row by row turns down wide patches more often than tall ones, and leaves gaps for two-cell ones.
    taste = (0.6 if area == 2 else 1.0) * (1.0 if height > width else 1.4)
    slenderness = max(height, width) / min(height, width)
    return taste / (1 + (area / scale) ** 3) / (1 + (slenderness / 5) ** 2)
