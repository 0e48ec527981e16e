"""A board as frontend/static/css/board/ draws it. Pillow smooths no edges, so shapes are drawn large and reduced."""

from functools import cache, lru_cache

from PIL import Image, ImageChops, ImageDraw

from puzzles.engine.board import Board, Shape
from puzzles.games import GAMES

from .colours import colours_of
from .lettering import font
from .palette import CARD, HUES, INK, LINE, PAGE, RIM

_FINE = 3
_LARGEST_CELL = 130
_TILES = {Shape.SQUARE: (0.58, 0.58), Shape.WIDE: (0.74, 0.48), Shape.TALL: (0.48, 0.74)}
_ROUND = 14


def empty_grid(board: Board, room: int) -> tuple[Image.Image, int]:
    """Return the grid, to fit a square, and the side of a cell."""
    cell = min(_LARGEST_CELL, room // max(board.width, board.height))
    image = Image.new("RGB", (cell * board.width, cell * board.height), CARD)
    draw, thickness = ImageDraw.Draw(image), 2 if cell > 30 else 1
    for col in range(1, board.width):
        draw.line((col * cell, 0, col * cell, image.height), LINE, thickness)
    for row in range(1, board.height):
        draw.line((0, row * cell, image.width, row * cell), LINE, thickness)
    return image, cell


def draw_clues(image: Image.Image, board: Board, cell: int) -> None:
    is_shikaku = not GAMES[board.game].has_shapes
    colours = [] if is_shikaku else colours_of(board)
    for index, (row, col, shape, area) in enumerate(board.clues):
        corner, digits = (col * cell, row * cell), len(str(area))
        if is_shikaku:
            size = 0.36 if digits > 2 else min(0.62, 0.3 + 10 / cell)
        else:
            tile = _tile(shape, colours[index], cell)
            image.paste(tile, corner, tile)
            size = {3: 0.22, 4: 0.17}.get(digits, 0.31 if digits == 2 and shape == Shape.TALL else 0.37)
        if area:
            number = _number(area, max(1, round(size * cell)), cell)
            image.paste(INK if shape == Shape.FREEFORM else CARD, corner, number)


def paste_framed(onto: Image.Image, image: Image.Image, left: int, top: int) -> None:
    """Put a grid on the page, inside a rim with round corners."""
    right, bottom = left + image.width + 3, top + image.height + 3
    ImageDraw.Draw(onto).rectangle((left - 3, top - 3, right - 1, bottom - 1), RIM)
    onto.paste(image, (left, top))
    corners = [
        (left - 3, top - 3),
        (left - 3, bottom - _ROUND),
        (right - _ROUND, bottom - _ROUND),
        (right - _ROUND, top - 3),
    ]
    for turns, at in enumerate(corners):
        corner = _corner().rotate(90 * turns)
        onto.paste(corner, at, corner)


@cache
def _corner() -> Image.Image:
    side = _ROUND * _FINE
    image = Image.new("RGBA", (side, side), PAGE)
    ImageDraw.Draw(image).ellipse((0, 0, 2 * side, 2 * side), (0, 0, 0, 0), RIM, 3 * _FINE)
    return image.reduce(_FINE)


@lru_cache(maxsize=512)
def _number(area: int, size: int, cell: int) -> Image.Image:
    mask = Image.new("L", (cell, cell))
    ImageDraw.Draw(mask).text((cell / 2, cell / 2), str(area), 255, font(size), anchor="mm")
    return mask


@lru_cache(maxsize=256)
def _tile(shape: Shape, colour: int, cell: int) -> Image.Image:
    side, (strong, fill) = cell * _FINE, HUES[colour]
    image = Image.new("RGBA", (side, side))
    draw = ImageDraw.Draw(image)

    def box(across: float, down: float, inset: float = 0) -> tuple[float, float, float, float]:
        x, y = side * (1 - across) / 2 + inset, side * (1 - down) / 2 + inset
        return x, y, side - x, side - y

    if shape != Shape.FREEFORM:
        draw.rounded_rectangle(box(*_TILES[shape]), side * 0.08, strong)
        return image.reduce(_FINE)
    arms, stroke = [(0.76, 0.47), (0.47, 0.76)], max(2, side * 0.03)
    for arm in arms:
        draw.rounded_rectangle(box(*arm), side * 0.1, strong)
    # Wedges from the centre break the outline into dashes.
    gaps = Image.new("L", image.size)
    for degrees in range(6, 366, 18):
        ImageDraw.Draw(gaps).pieslice((0, 0, side, side), degrees, degrees + 6, 255)
    image.paste(fill, mask=ImageChops.darker(gaps, image.getchannel("A")))
    for arm in arms:
        draw.rounded_rectangle(box(*arm, stroke), side * 0.07, fill)
    return image.reduce(_FINE)
