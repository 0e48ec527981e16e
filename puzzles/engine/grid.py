"""Sets of cells as integers: bit `row * width + col` stands for a cell."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import repeat

from .board import Patch

Mask = int


class Grid:
    """Arithmetic on the masks of one board size."""

    __slots__ = ("_columns", "_not_left", "_not_right", "all", "height", "width")

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.all: Mask = (1 << width * height) - 1
        # Multiplying a run of bits by `_columns[n]` repeats it on n rows.
        self._columns = [sum(1 << row * width for row in range(rows)) for rows in range(height + 1)]
        self._not_left = self.all ^ self._columns[height]
        self._not_right = self.all ^ self._columns[height] << width - 1

    def cell(self, row: int, col: int) -> Mask:
        return 1 << row * self.width + col

    def mask(self, row: int, col: int, height: int, width: int) -> Mask:
        return ((1 << width) - 1) * self._columns[height] << row * self.width + col

    def patch(self, mask: Mask) -> Patch:
        """Return the patch of a rectangular mask."""
        return _patch_of(self.width, mask)

    def patches(self, masks: Iterable[Mask]) -> list[Patch]:
        return list(map(_patch_of, repeat(self.width), masks))

    def is_rectangle(self, mask: Mask) -> bool:
        patch = self.patch(mask)
        return patch.width > 0 and self.mask(*patch) == mask

    def cells(self, mask: Mask) -> list[tuple[int, int]]:
        return [divmod(index, self.width) for index in indexes(mask)]

    def beside(self, mask: Mask) -> Mask:
        """Return the cells that share an edge with some cell of the mask."""
        sideways = (mask & self._not_left) >> 1 | (mask & self._not_right) << 1
        return (sideways | mask >> self.width | mask << self.width) & self.all

    def regions(self, mask: Mask) -> Iterator[Mask]:
        """Split a mask into its connected parts."""
        while mask:
            region, grown = 0, lowest(mask)
            while grown != region:
                region, grown = grown, (grown | self.beside(grown)) & mask
            yield region
            mask ^= region

    def half_turn(self, mask: Mask) -> Mask:
        return int(f"{mask:0{self.width * self.height}b}"[::-1], 2)


@lru_cache(maxsize=64)
def grid_of(width: int, height: int) -> Grid:
    return Grid(width, height)


@lru_cache(maxsize=16_384)
def _patch_of(width: int, mask: Mask) -> Patch:
    first, last = (mask & -mask).bit_length() - 1, mask.bit_length() - 1
    (top, left), (bottom, right) = divmod(first, width), divmod(last, width)
    return Patch(top, left, bottom - top + 1, right - left + 1)


def lowest(mask: Mask) -> Mask:
    """Return the mask's first cell in reading order."""
    return mask & -mask


def indexes(mask: Mask) -> Iterator[int]:
    while mask:
        cell = mask & -mask
        yield cell.bit_length() - 1
        mask ^= cell


def union(masks: Iterable[Mask]) -> Mask:
    total = 0
    for mask in masks:
        total |= mask
    return total
