"""Palettes: the few numbers and shapes that a Patches board's clues may show."""

import math
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from enum import Flag
from random import Random

from puzzles.engine.board import Shape

_SHAPES = (Shape.TALL, Shape.WIDE, Shape.SQUARE)
# A number that makes rectangles of several kinds makes a better clue than one that makes only a strip.
_NUMBERS = {2: 5, 3: 10, 4: 10, 5: 7, 6: 10, 7: 3, 8: 8, 9: 5, 10: 4, 12: 5, 14: 1, 15: 3, 16: 3, 18: 2, 20: 2, 25: 1}


class Face(Flag):
    """What a clue shows of its patch."""

    BLANK = 0
    NUMBER = 1
    SHAPE = 2
    BOTH = 3


@dataclass(frozen=True, slots=True)
class Palette:
    numbers: Collection[int]
    shapes: Collection[Shape]
    faces: Mapping[Face, float]
    """How much each is liked. One that is left out is never shown."""
    blanks: float = 0
    """The share of clues that may show nothing."""
    once: bool = False
    """Whether no number is shown twice."""
    halves: bool = False
    """Whether the top half shows only numbers, and the bottom half only shapes."""


Mixer = Callable[[float, Random], Palette]
"""Makes a palette for patches of some mean area."""


def loose(mean: float, rng: Random) -> Palette:
    """Most numbers, and a liking for some faces over others."""
    faces = {
        Face.NUMBER: rng.gammavariate(2.2, 1),
        Face.SHAPE: rng.gammavariate(0.8, 0.6),
        Face.BOTH: rng.gammavariate(0.9, 1),
    }
    shapes = rng.sample(_SHAPES, rng.choice((2, 2, 3, 3)))
    return Palette(_near(mean, rng.randint(6, 10), rng), shapes, faces, blanks=rng.choice((0, 0.2, 0.35, 0.5)))


def few(mean: float, rng: Random) -> Palette:
    shapes = rng.sample(_SHAPES, rng.choice((1, 2, 2, 3)))
    return replace(loose(mean, rng), numbers=_near(mean, rng.randint(3, 6), rng), shapes=shapes)


def one_number(mean: float, rng: Random) -> Palette:
    faces = {Face.NUMBER: 1, Face.BOTH: rng.choice((0.1, 0.4, 3)), Face.SHAPE: 0.03}
    return Palette(_near(mean, 1, rng), _SHAPES, faces, blanks=rng.choice((0, 0.25, 0.4)))


def two_numbers(mean: float, rng: Random) -> Palette:
    return replace(one_number(mean, rng), numbers=_near(mean, 2, rng))


def odd_or_even(mean: float, rng: Random) -> Palette:
    numbers = rng.choice((range(3, 16, 2), range(3, 10, 2), range(2, 13, 2)))
    return replace(one_number(mean, rng), numbers=numbers)


def counting(mean: float, rng: Random) -> Palette:
    first = rng.randint(2, max(2, round(mean) - 3))
    faces = {Face.NUMBER: 1, Face.BOTH: 0.3, Face.SHAPE: 0.02}
    return Palette(range(first, round(2 * mean) - first + 1), _SHAPES, faces, once=True)


def one_shape(mean: float, rng: Random) -> Palette:
    faces = {Face.BOTH: 1, Face.SHAPE: rng.uniform(0.2, 1.5), Face.NUMBER: rng.choice((0.001, 0.15))}
    return Palette(_near(mean, 7, rng), [Shape.TALL], faces)


def squares(mean: float, rng: Random) -> Palette:
    return Palette(_near(mean, 7, rng), [Shape.SQUARE], {Face.SHAPE: 6, Face.BOTH: 1, Face.NUMBER: 0.5})


def no_numbers(mean: float, rng: Random) -> Palette:
    return Palette((), _SHAPES, {Face.SHAPE: 1}, blanks=rng.choice((0, 0, 0.2)))


def halves(mean: float, rng: Random) -> Palette:
    return replace(few(mean, rng), faces={Face.NUMBER: 1, Face.SHAPE: 1}, blanks=0, halves=True)


def generous(palette: Palette) -> Palette:
    """The same palette for an Easy board, whose clues hide little."""
    faces = {face: liking * (4 if face is Face.BOTH else 1) for face, liking in palette.faces.items()}
    return replace(palette, faces=faces, blanks=0)


def _near(mean: float, count: int, rng: Random) -> set[int]:
    """Choose different numbers, most of them near the mean."""
    spread = 0.3 + 0.05 * count
    liking = {number: base * math.exp(-((math.log(number / mean) / spread) ** 2)) for number, base in _NUMBERS.items()}
    return set(sorted(liking, key=lambda number: rng.expovariate(liking[number]))[:count])
