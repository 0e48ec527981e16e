"""Figures: where a Patches board's clues sit. A half turn leaves each as it was.

A figure is drawn one way up. The setter turns and mirrors the finished board.
"""

from collections.abc import Callable, Iterable
from itertools import product
from random import Random

from .symmetries import Cell, Symmetry, half_turn, images_of, quarter_turn, two_mirrors


def _square(start: int, stop: int) -> list[Cell]:
    return list(product(range(start, stop), range(start, stop)))


class Pen:
    """Draws about `count` cells on a square board."""

    def __init__(self, side: int, count: int, rng: Random) -> None:
        self.side, self.last, self.count, self.rng = side, side - 1, count, rng
        self.cells: set[Cell] = set()

    def draw(self, cells: Iterable[Cell], symmetry: Symmetry = half_turn) -> None:
        for row, col in cells:
            if 0 <= row < self.side and 0 <= col < self.side:
                self.cells |= images_of((row, col), symmetry, self.side)

    def dot(self, symmetry: Symmetry = half_turn, among: Iterable[Cell] | None = None) -> None:
        """Add cells until there are enough, and seldom one that touches another: clumps blur a figure."""
        cells = list(_square(0, self.side) if among is None else among)
        self.rng.shuffle(cells)
        for row, col in cells:
            images = images_of((row, col), symmetry, self.side)
            drawn = self.cells | images
            touches = drawn & {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
            if len(drawn) <= self.count + len(images) // 2 and (not touches or self.rng.random() < 0.15):
                self.cells = drawn
            if len(self.cells) >= self.count:
                return

    def spaced(self, least: int, most: int) -> range:
        """Choose evenly spaced places along a side."""
        while True:
            count, step = self.rng.randint(least, most), self.rng.choice((1, 1, 2, 2, 3))
            if (room := self.last - (count - 1) * step) >= 0:
                start = self.rng.choice((room // 2, self.rng.randint(0, room)))
                return range(start, start + count * step, step)


Figure = Callable[[Pen], None]


def scatter(pen: Pen) -> None:
    pen.dot()


def strokes(pen: Pen) -> None:
    """Short lines, of three clues each."""
    for _ in range(max(1, pen.count // 6)):
        down, along = pen.rng.choice(((0, 1), (0, 2), (0, 2), (1, 1), (1, 1), (1, 1), (2, 2)))
        row, col = pen.rng.randrange(pen.side - 2 * down), pen.rng.randrange(pen.side - 2 * along)
        pen.draw((row + step * down, col + step * along) for step in range(3))
    pen.dot()


def diagonal(pen: Pen) -> None:
    inset = pen.rng.choice((0, 0, 1))
    pen.draw((step, step) for step in range(inset, pen.side - inset))
    if pen.count > len(pen.cells) + 2:
        pen.dot()


def slants(pen: Pen) -> None:
    """Two lines beside a diagonal."""
    offset = pen.rng.randint(1, pen.side - 3)
    start = pen.rng.randint(0, pen.side - offset - 3)
    pen.draw((step, step + offset) for step in range(start, start + max(3, pen.count // 2)))
    pen.dot()


def saltire(pen: Pen) -> None:
    steps = pen.rng.sample(range(pen.side // 2), max(2, min(pen.side // 2, pen.count // 4)))
    pen.draw(((step, step) for step in steps), two_mirrors)
    if pen.count > len(pen.cells) + 1:
        pen.dot(pen.rng.choice((half_turn, quarter_turn)))


def plus(pen: Pen) -> None:
    """Only a board with a middle row has room for one."""
    steps = pen.rng.sample(range(pen.side // 2), max(2, min(pen.side // 2, pen.count // 4)))
    pen.draw(((step, pen.side // 2) for step in steps), quarter_turn)
    if pen.count > len(pen.cells) + 1:
        pen.dot(pen.rng.choice((half_turn, quarter_turn)))


def walls(pen: Pen) -> None:
    most = max(2, min(4, pen.count // 4 + 1))
    top = pen.spaced(2, most)
    pen.draw((0, col) for col in top)
    pen.draw((row, pen.last) for row in (top if pen.rng.random() < 0.4 else pen.spaced(2, most)))
    if pen.count > len(pen.cells) + 1:
        pen.dot(among=_square(2, pen.last - 1))


def ring(pen: Pen) -> None:
    inset = pen.rng.choice((0, 1, 1))
    steps = range(inset, pen.side - inset)
    around = [*((inset, step) for step in steps), *((step, inset) for step in steps)]
    pen.dot(pen.rng.choice((half_turn, half_turn, quarter_turn)), around)


def diamond(pen: Pen) -> None:
    middle = pen.last // 2
    reach = pen.rng.randint(2, middle)
    edge = [(middle - step, middle - reach + step) for step in range(reach + 1)]
    pen.draw(edge[:: 2 if reach == 4 else 1], two_mirrors)
    pen.count = min(pen.count, len(pen.cells) + 4)
    if pen.count > len(pen.cells):
        quarter = [cell for cell in _square(0, middle + 1) if abs(2 * middle - sum(cell) - reach) > 1]
        pen.dot(among=[image for cell in quarter for image in sorted(images_of(cell, two_mirrors, pen.side))])


def pinwheel(pen: Pen) -> None:
    if pen.count >= 8 and pen.rng.random() < 0.4:
        row, col = pen.rng.randrange(pen.side // 2), pen.rng.randrange(pen.side // 2)
        down, along = pen.rng.choice(((0, 1), (1, 1), (1, -1), (0, 2)))
        pen.draw(((row + step * down, col + step * along) for step in range(min(3, pen.count // 4))), quarter_turn)
    pen.dot(quarter_turn)


def butterfly(pen: Pen) -> None:
    pen.dot(two_mirrors)


def columns(pen: Pen) -> None:
    """Lines of one length, with room between them."""
    lines = 2 if pen.count <= pen.side + 2 else 3 if pen.side % 2 else 4
    rows = pen.spaced(3, max(3, min(pen.side - 1, pen.count // lines + 1)))
    first = pen.rng.randrange(max(1, (pen.side - 2 * lines + 3) // 2))
    pen.draw((row, first) for row in rows)
    if lines == 4:
        pen.draw((pen.last - row, first + 2) for row in rows)
    if lines == 3:
        pen.draw((row, pen.side // 2) for row in range(pen.rng.randrange(2), pen.side, 2))


def corners(pen: Pen) -> None:
    pen.draw([(0, 0)], two_mirrors)
    pen.dot(among=_square(1, pen.last))


def couples(pen: Pen) -> None:
    """Clues two by two, with each couple clear of the rest."""
    down, along = pen.rng.choice(((0, 1), (0, 1), (1, 1)))
    starts = list(product(range(pen.side - down), range(pen.side - along)))
    for row, col in pen.rng.sample(starts, len(starts)):
        couple = [(row, col), (row + down, col + along)]
        others = pen.cells | {(pen.last - row, pen.last - col) for row, col in couple}
        if not any(touch(cell, other) for cell in couple for other in others):
            pen.draw(couple)
        if len(pen.cells) >= pen.count - 1:
            return


def touch(cell: Cell, other: Cell) -> bool:
    """Say whether two cells are one, or meet at a side or a corner."""
    return abs(cell[0] - other[0]) <= 1 and abs(cell[1] - other[1]) <= 1
