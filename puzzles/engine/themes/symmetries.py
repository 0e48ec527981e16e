"""The symmetries that a figure of either game can have.

A point is measured from the middle of the board in half cells, so that a mirror only changes a sign, whether the side
is odd or even.
"""

from collections.abc import Callable, Iterable

Cell = tuple[int, int]
Point = tuple[int, int]
Points = set[Point]
Symmetry = Callable[[int, int], Points]
"""Gives a point and its images."""


def alone(x: int, y: int) -> Points:
    return {(x, y)}


def mirror(x: int, y: int) -> Points:
    return {(x, y), (-x, y)}


def half_turn(x: int, y: int) -> Points:
    return {(x, y), (-x, -y)}


def two_mirrors(x: int, y: int) -> Points:
    return mirror(x, y) | mirror(x, -y)


def quarter_turn(x: int, y: int) -> Points:
    return half_turn(x, y) | half_turn(-y, x)


def four_mirrors(x: int, y: int) -> Points:
    return two_mirrors(x, y) | two_mirrors(y, x)


def closed(points: Iterable[Point], symmetry: Symmetry) -> Points:
    return {image for point in points for image in symmetry(*point)}


def images_of(cell: Cell, symmetry: Symmetry, side: int) -> set[Cell]:
    """Give a cell of a square board and its images, each as a row and a column."""
    last = side - 1
    return {((y + last) // 2, (x + last) // 2) for x, y in symmetry(2 * cell[1] - last, 2 * cell[0] - last)}
