"""Undoing the turn and the lean of a photo, so that a grid's lines run along the axes, evenly spaced."""

from itertools import product

import numpy as np
from PIL import Image

from .network import Array

_SIDE = 700
_MOST_POINTS = 9000
_MOST_SLOPE, _MOST_LEAN = 0.27, 0.3
_WORTH_IT = 1.04
"""How much sharper lines must get. A screenshot is left as it is."""


def straightened(image: Image.Image) -> tuple[Image.Image, Array]:
    """Return the picture, and the matrix that takes a point in it to the original."""
    small = image.convert("L")
    small.thumbnail((_SIDE, _SIDE), Image.Resampling.BILINEAR)
    grey = np.asarray(small, np.float32)
    (slope_x, lean_x, gain_x), (slope_y, lean_y, gain_y) = _pencil(grey), _pencil(grey.T)
    if gain_x * gain_y < _WORTH_IT**2:
        return image, np.eye(3)
    # Each family of lines meets at a point, and the last row sends both to infinity.
    horizon = np.linalg.solve([[1, -slope_x], [-slope_y, 1]], [lean_x, lean_y])
    side = max(image.size)
    centred = np.array([[1, 0, -image.width / 2], [0, 1, -image.height / 2], [0, 0, side]])
    forward = np.array([[1, slope_y, 0], [slope_x, 1, 0], [*horizon, 1]]) @ centred
    corners = moved(forward, np.array([(0, 0), (image.width, 0), image.size, (0, image.height)]))
    scale = min(side, 1.15 * side / np.ptp(corners, axis=0).max())
    (left, top), (width, height) = corners.min(0) * scale, np.ptp(corners, axis=0) * scale
    back = np.linalg.inv(np.array([[scale, 0, -left], [0, scale, -top], [0, 0, 1]]) @ forward)
    return warped(image, back, (round(width), round(height))), back


def warped(image: Image.Image, back: Array, size: tuple[int, int]) -> Image.Image:
    terms = (back / back[2, 2]).flatten()[:8].tolist()
    return image.transform(size, Image.Transform.PERSPECTIVE, terms, Image.Resampling.BILINEAR)


def moved(matrix: Array, points: Array) -> Array:
    found = np.column_stack([points, np.ones(len(points))]) @ matrix.T
    return np.asarray(found[:, :2] / found[:, 2:])


def between(points: Array, images: Array) -> Array:
    """The matrix that takes four points to four others."""
    rows = [
        row
        for (x, y), (u, v) in zip(points, images, strict=True)
        for row in ([x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y])
    ]
    return np.append(np.linalg.solve(rows, images.flatten()), 1).reshape(3, 3)


def _pencil(grey: Array) -> tuple[float, float, float]:
    """Find the slope and the lean along which level edges line up best, and how much better that is than none."""
    if min(grey.shape) < 16:
        return 0, 0, 1
    wide = grey[:, :-4] + grey[:, 1:-3] + grey[:, 2:-2] + grey[:, 3:-1] + grey[:, 4:]
    down = (wide[2:] - wide[:-2]) / 5
    is_ridge = (
        (down[1:-1] > down[:-2]) & (down[1:-1] >= down[2:]) & (down[1:-1] > max(4, 4 * np.median(abs(down[::5]))))
    )
    rows, cols = np.nonzero(is_ridge)
    if len(rows) < 50:
        return 0, 0, 1
    chosen, side = np.random.default_rng(0).permutation(len(rows))[:_MOST_POINTS], max(grey.shape)
    x, y = (cols[chosen] + 2 - grey.shape[1] / 2) / side, (rows[chosen] + 2 - grey.shape[0] / 2) / side

    def sharpness(slope: float, lean: float, bins: float) -> float:
        counts = np.bincount((((y + slope * x) / (1 + lean * x) + 1) * bins).astype(np.intp)).astype(np.float32)
        pairs = counts[1:] + counts[:-1]
        return float(pairs @ pairs - np.square(np.convolve(counts, np.ones(8) / 4)).sum())

    steps = np.array([0.009, 0.05])
    tried = product(np.arange(-_MOST_SLOPE, _MOST_SLOPE, steps[0]), np.arange(-_MOST_LEAN, _MOST_LEAN + 0.01, steps[1]))
    best = np.array(max(tried, key=lambda pair: sharpness(pair[0], pair[1], side / 2)))
    for _ in range(3):
        steps /= 2.5
        near = (best + steps * offset for offset in product(range(-3, 4), repeat=2))
        best = max(near, key=lambda pair: sharpness(pair[0], pair[1], side))
    level = sharpness(0, 0, side)
    gain = sharpness(best[0], best[1], side) / max(level, 1)
    return (best[0], best[1], gain) if gain > 1 else (0, 0, 1)
