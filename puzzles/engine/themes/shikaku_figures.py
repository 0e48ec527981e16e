"""The figures that Shikaku clues draw. Unlike those of Patches, they must fill boards of up to 900 cells evenly.

A figure draws its measures freely, and the setter turns down a drawing that is too full or too bare.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random

from .symmetries import Point, Points, Symmetry, closed, four_mirrors, half_turn, mirror, quarter_turn, two_mirrors


@dataclass(frozen=True, slots=True)
class Canvas:
    width: int
    height: int
    clues: int
    """About how many the board should have."""
    rng: Random

    @property
    def side(self) -> int:
        return min(self.width, self.height)

    def where(self, test: Callable[[int, int], bool]) -> Points:
        return {(x, y) for x in _axis(self.width) for y in _axis(self.height) if test(x, y)}

    def holds(self, points: Points) -> bool:
        return all(abs(x) < self.width and abs(y) < self.height for x, y in points)

    def is_filled_by(self, points: Points) -> bool:
        """Say whether the points come near all four edges."""
        xs, ys = zip(*points, strict=True)
        bare = max(self.width - min(max(xs), -min(xs)), self.height - min(max(ys), -min(ys))) // 2
        return bool(bare <= 1 + self.side // 12)

    def levels(self, through: int, least_gap: int) -> set[int]:
        """Choose where a figure's lines lie: at one level, and at even or alternating gaps to either side of it."""
        gap = self.rng.randint(least_gap, least_gap + 3)
        period = gap + self.rng.choice((gap, self.rng.randint(least_gap, least_gap + 2 + self.side // 4)))
        return {level for level in range(self.width + self.height) if (level - through) % period in (0, gap)}

    def beads(self, length: int) -> set[int]:
        """Space three or more points along a line, singly or in short runs, as evenly about its middle as they go."""
        while True:
            run, gap = self.rng.choice(((1, 1), (1, 1), (2, 1), (2, 1), (2, 2), (3, 1), (3, 2)))
            span = length - 2 * self.rng.randint(0, 1 + length // 12)
            points = {at for index, at in enumerate(_axis(span)) if index % (run + gap) < run}
            if (run == 1 or (span + gap) % (run + gap) == 0) and len(points) >= 3:
                return points


def diamonds(canvas: Canvas) -> Points:
    radii = canvas.levels(canvas.rng.randint(max(2, canvas.side // 4), canvas.side // 2), 2)
    return canvas.where(lambda x, y: (abs(x) + abs(y)) // 2 in radii)


def four_diamonds(canvas: Canvas) -> Points:
    rng, quarter = canvas.rng, canvas.side // 2
    size = rng.randint(max(4, quarter - 3), quarter)
    radii = canvas.levels(size // 2, 2)
    across, down = (side - size - 2 * rng.randint(0, side // 2 - size) for side in (canvas.width, canvas.height))
    return canvas.where(
        lambda x, y: (
            (radius := (abs(abs(x) - across) + abs(abs(y) - down)) // 2) in radii
            and (radius <= size // 2 or canvas.side > 15)
        )
    )


def frames(canvas: Canvas) -> Points:
    points: Points = set()
    side = canvas.side - 2 * canvas.rng.randint(0, 1 if canvas.side < 16 else 2)
    lean = canvas.rng.choice((1, -1))
    while side >= 5:
        points |= closed([(lean * x, side - 1) for x in canvas.beads(side)], quarter_turn)
        side -= 2 * canvas.rng.randint(2, 5)
    return points


def rings(canvas: Canvas) -> Points:
    rng, points = canvas.rng, set[Point]()
    radius = canvas.side - rng.uniform(0.6, 3 if canvas.side < 10 else 5)
    while radius > 3:
        in_a_quarter = max(2, round(radius * math.pi / 2 / rng.uniform(2.4, 4.2)))
        start = rng.choice((0, 0.5))
        angles = [(index + start) * math.pi / 2 / in_a_quarter for index in range(in_a_quarter + 1)]
        arc = [
            (_snap(radius * math.cos(angle), canvas.width), _snap(radius * math.sin(angle), canvas.height))
            for angle in angles
        ]
        points |= closed(arc, two_mirrors)
        radius -= rng.uniform(4.5, 9)
    return _unless_a_diamond(points)


def diagonals(canvas: Canvas) -> Points:
    rng = canvas.rng
    lines = canvas.levels(rng.randint(0, 3), 3) - {1}
    margin, lean = rng.choice((0, 0, 2)), rng.choice((1, -1))
    points = canvas.where(
        lambda x, y: abs(x + lean * y) // 2 in lines and min(canvas.width - abs(x), canvas.height - abs(y)) > margin
    )
    points = {point for point in points if len(_near([point]) & points) > 1}
    return points if len({x + lean * y for x, y in points}) > 1 else set()


def cross(canvas: Canvas) -> Points:
    rng = canvas.rng
    hub, tip = rng.choice((0, 0, 2, 3)), canvas.side - rng.choice((0, 0, 2))
    arms = canvas.where(lambda x, y: hub <= abs(x) == abs(y) < tip)
    echoes = {level for level in canvas.levels(0, 3) if level} if canvas.side > 8 else set()
    return arms | canvas.where(lambda x, y: abs(abs(x) - abs(y)) // 2 in echoes) if len(arms) >= 8 else set()


def crossroads(canvas: Canvas) -> Points:
    road = canvas.beads(canvas.side)
    return closed([(x, 0) for x in road], quarter_turn) if len(road) >= 4 else set()


def columns(canvas: Canvas) -> Points:
    """They stand further apart than the clues within each, or the eye would see a grid."""
    rng = canvas.rng
    patterns, gap = [canvas.beads(canvas.height), canvas.beads(canvas.height)], rng.randint(3, 5)
    count = (canvas.width - 1) // gap + 1 - rng.randint(0, 1)
    if count < 2 or (span := (count - 1) * gap + 1) % 2 != canvas.width % 2:
        return set()
    lean, left = rng.choice((1, -1)), _axis(span)[::gap][: (count + 1) // 2]
    return closed(
        [(x, lean * (-1) ** index * y) for index, x in enumerate(left) for y in patterns[index % 2]], half_turn
    )


def rows(canvas: Canvas) -> Points:
    return {(y, x) for x, y in columns(Canvas(canvas.height, canvas.width, canvas.clues, canvas.rng))}


def chevrons(canvas: Canvas) -> Points:
    rng, gap = canvas.rng, canvas.rng.randint(3, 6)
    span, way = canvas.width - rng.choice((0, 0, 2)), rng.choice((1, -1))
    tips = range(rng.randint(2, gap + 1), canvas.height + span // 2 - 2, gap)
    return canvas.where(lambda x, y: abs(x) < span and (way * y + canvas.height - 1) // 2 + abs(x) // 2 in tips)


def zigzags(canvas: Canvas) -> Points:
    rng = canvas.rng
    rise = rng.randint(2, 2 + canvas.side // 10)
    gap, shift = rng.randint(4, 6), rng.randrange(2 * rise)
    room = canvas.height - 1 - rise
    tops = range(rng.randint(0, room % gap), room + 1, gap)
    return {
        (x, 2 * (top + abs((col + shift) % (2 * rise) - rise)) + 1 - canvas.height)
        for top in tops
        for col, x in enumerate(_axis(canvas.width))
    }


def lattice(canvas: Canvas) -> Points:
    rng = canvas.rng
    period, slope = rng.choice(((5, 2), (5, 3), (6, 2), (6, 4), (7, 2), (7, 3), (7, 4), (7, 5)))
    start = rng.randrange(period)
    return canvas.where(lambda x, y: (x // 2 + slope * (y // 2)) % period == start)


def pinwheel(canvas: Canvas) -> Points:
    points = _stamped(canvas, quarter_turn, _stroke)
    return set() if points == closed(points, mirror) else points


def butterfly(canvas: Canvas) -> Points:
    return _stamped(canvas, mirror, _stroke)


def kaleidoscope(canvas: Canvas) -> Points:
    points = _stamped(canvas, four_mirrors, _stroke)
    is_a_frame = len({max(abs(x), abs(y)) for x, y in points}) == 1
    return set() if is_a_frame else _unless_a_diamond(points)


def couples(canvas: Canvas) -> Points:
    steps = canvas.rng.choice((((2, 0), (0, 2)), ((2, 2), (2, -2)), ((2, 0),), ((2, 2),)))
    symmetry = canvas.rng.choice((half_turn, quarter_turn if canvas.width == canvas.height else half_turn))
    return _stamped(canvas, symmetry, lambda _: [(0, 0), canvas.rng.choice(steps)], apart=True)


def trios(canvas: Canvas) -> Points:
    steps = canvas.rng.choice((((2, 0), (0, 2)), ((2, 2), (2, -2))))
    return _stamped(canvas, half_turn, lambda _: _line(canvas.rng.choice(steps), 3), apart=True)


def brackets(canvas: Canvas) -> Points:
    def bracket(_: Canvas) -> list[Point]:
        return [(0, 0), (canvas.rng.choice((2, -2)), 0), (0, canvas.rng.choice((2, -2)))]

    return _stamped(canvas, canvas.rng.choice((half_turn, two_mirrors)), bracket, apart=True)


def accented(figure: Points, canvas: Canvas) -> Points:
    """Add a few lone clues where the figure leaves the board bare, but never so many that they hide it."""
    symmetries = (four_mirrors, quarter_turn) if canvas.width == canvas.height else ()
    symmetry = next(each for each in (*symmetries, two_mirrors, half_turn) if closed(figure, each) == figure)
    points, most = set(figure), min(canvas.clues + 1, len(figure) * 3 // 2)
    bare = sorted(canvas.where(lambda x, y: True) - _near(figure))
    canvas.rng.shuffle(bare)
    open_ground = set(bare) - _near(_near(figure))
    for point in sorted(bare, key=lambda point: point not in open_ground):
        if len(points) >= most:
            break
        images = symmetry(*point)
        if len(points) + len(images) <= most and not _near([point]) & (points | images) - {point}:
            points |= images
    return points


def _stamped(
    canvas: Canvas, symmetry: Symmetry, draw: Callable[[Canvas], list[Point]], *, apart: bool = False
) -> Points:
    """Scatter small shapes with their images. No two shapes touch, but unless `apart`, one may meet its own image."""
    points: Points = set()
    taken: Points = set()
    close: Points = set()
    for attempt in range(8 * canvas.clues):
        left, top = canvas.rng.choice(_axis(canvas.width)), canvas.rng.choice(_axis(canvas.height))
        shape = {(left + x, top + y) for x, y in draw(canvas)}
        # The early shapes keep their distance, so that no part of the board is left bare.
        if shape & (close if attempt < 2 * canvas.clues else taken) or not canvas.holds(shape):
            continue
        images = closed(shape, symmetry)
        crowded = len(images) % len(shape) or _near(shape) & images != shape if apart else _clumps(images)
        if not crowded and len(points) + len(images) <= canvas.clues + 3:
            points |= images
            taken |= _near(images)
            close |= _near(_near(images))
            if len(points) >= canvas.clues - 1:
                break
    return points


def _stroke(canvas: Canvas) -> list[Point]:
    """A long solid row or column would force strips side by side, so only slanting strokes are long."""
    step = canvas.rng.choice(((2, 2), (2, -2), (2, 2), (2, -2), (2, 0), (0, 2)))
    longest = max(3, canvas.side // 3 + 1) if all(step) else 3
    return _line(step, canvas.rng.randint(2 if canvas.side < 10 else 3, longest))


def _unless_a_diamond(points: Points) -> Points:
    """A grid pulls round figures into diamonds, which would then seem to come every other day."""
    on_one = max(Counter(abs(x) + abs(y) for x, y in points).values(), default=0)
    return set() if on_one >= max(12, len(points) / 2) else points


def _line(step: Point, length: int) -> list[Point]:
    return [(index * step[0], index * step[1]) for index in range(length)]


def _clumps(points: Points) -> bool:
    return any(len(_near([point]) & points) > 4 for point in points)


def _near(points: Iterable[Point]) -> Points:
    return {(x + across, y + down) for x, y in points for across in (-2, 0, 2) for down in (-2, 0, 2)}


def _axis(length: int) -> range:
    return range(1 - length, length, 2)


def _snap(value: float, length: int) -> int:
    return min(_axis(length), key=lambda at: abs(at - value))
