"""The CPU that a preview picture takes, beside saving a blank one of its size."""

from io import BytesIO
from statistics import median

from PIL import Image

from play.previews.picture import HEIGHT, WIDTH, Cover, Words, png_of
from puzzles.engine.board import Board, Clue, Shape
from puzzles.engine.code import decode
from puzzles.shipped import read_collection
from tests.benchmarks.timing import milliseconds


def measure():
    blank = median(milliseconds(Image.new("RGB", (WIDTH, HEIGHT)).save, BytesIO(), "PNG") for _ in range(9))
    catalog, library = ([decode(code) for _, code in read_collection(name)][::40] for name in ("catalog", "library"))
    full = Board(64, 64, tuple(Clue(*divmod(cell, 64), Shape.WIDE, cell + 1) for cell in range(4096)))
    words = Words("Catalog No. 1", "Four Walls", "7×7 · Medium", None)
    covered = words._replace(cover=Cover("Time to beat", "0:48", "no hints"))
    kinds = {
        "covered": (catalog, covered),
        "catalog": (catalog, words),
        "library": (library, words),
        "full 64×64": ([full], words),
    }
    for name, (boards, text) in kinds.items():
        spent = median(milliseconds(png_of, board, text, "Tatami") for board in boards)
        yield f"{name}: {spent:.0f} ms, {spent / blank:.1f}× a blank picture, {len(png_of(boards[0], text, 'Tatami')) // 1000} KB"
