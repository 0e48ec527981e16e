"""A few pictures in the font that the project ships, which no training has used."""

import io
from functools import cache

from PIL import Image, ImageDraw, ImageFilter

from puzzles.engine.board import Board, Clue, Shape
from tests.pictures import fonts
from tests.pictures.scenes import saved

CELL, EDGE = 80, 60
NUMBERS = {(0, 0): 6, (0, 4): 4, (2, 1): 3, (4, 0): 2, (3, 2): 4, (3, 4): 6}
BOARD = Board(5, 5, tuple(Clue(*cell, Shape.FREEFORM, area) for cell, area in sorted(NUMBERS.items())))


def plain(numbers=NUMBERS, *, lines=True):
    image = Image.new("RGB", (5 * CELL + 2 * EDGE,) * 2, "white")
    pen, ends = ImageDraw.Draw(image), (EDGE, EDGE + 5 * CELL)
    for at in range(ends[0], ends[1] + 1, CELL) if lines else ():
        pen.line((at, ends[0], at, ends[1]), "grey", 2)
        pen.line((ends[0], at, ends[1], at), "grey", 2)
    for (row, col), number in numbers.items():
        middle = [EDGE + (n + 0.5) * CELL for n in (col, row)]
        pen.text(middle, str(number), "black", fonts.with_digits(fonts.BUNDLED[0][0], 34), "mm")
    return image


def smudged(image, *cells):
    """A 4 and a 6 on top of each other, out of focus."""
    for row, col in cells:
        box = [EDGE + n * CELL + inset for inset in (8, CELL - 8) for n in (col, row)]
        twins = [plain({(row, col): number}).crop(box) for number in (4, 6)]
        image.paste(Image.blend(*twins, 0.5).filter(ImageFilter.GaussianBlur(3)), box)
    return image


def png(image):
    return saved(image, "PNG")


@cache
def too_many_pixels():
    Image.new("1", (7200, 7200)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()
