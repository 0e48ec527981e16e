"""A whole picture: the words on the left, and on the right the board, open or covered."""

from functools import cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw

from frontend import brand
from puzzles.engine.board import Board

from .board import draw_clues, empty_grid, paste_framed
from .lettering import can_draw, fitted, font
from .palette import CARD, INK, LINE, PAGE, SOFT

WIDTH, HEIGHT = 1200, 630
_MARGIN, _COLUMN, _ROOM = 70, 510, 510
_CENTRE = (WIDTH - 60 - _ROOM // 2, HEIGHT // 2)


class Cover(NamedTuple):
    above: str
    time: str
    below: str


class Words(NamedTuple):
    name: str
    title: str
    facts: str
    cover: Cover | None
    """With a cover, no clue is drawn."""

    def can_be_drawn(self) -> bool:
        return can_draw("".join((self.name, self.title, self.facts, *(self.cover or ()))))


def png_of(board: Board, words: Words, site: str) -> bytes:
    image = Image.new("RGB", (WIDTH, HEIGHT), PAGE)
    draw = ImageDraw.Draw(image)
    image.paste(icon := _icon(brand.file("icon-192.png")), (_MARGIN - 8, 56), icon)
    if can_draw(site):
        _write(draw, site, (_MARGIN + 80, 110), _COLUMN - 80, (44, 32), INK)
    _write_heading(draw, words)
    grid, cell = empty_grid(board, _ROOM)
    if not words.cover:
        draw_clues(grid, board, cell)
    paste_framed(image, grid, _CENTRE[0] - grid.width // 2, _CENTRE[1] - grid.height // 2)
    if words.cover:
        _draw_cover(draw, words.cover, board, cell)
    file = BytesIO()
    image.save(file, "PNG", compress_level=2)
    return file.getvalue()


def _write_heading(draw: ImageDraw.ImageDraw, words: Words) -> None:
    lines, size = fitted(words.title, _COLUMN, (84, 68, 52), 2)
    step = round(size * 1.12)
    y = 340 - step * len(lines) // 2
    _write(draw, words.name, (_MARGIN, y), _COLUMN, (34, 28), brand.accent())
    for line in lines:
        y += step
        draw.text((_MARGIN - 3, y + 6), line, INK, font(size), anchor="ls")
    _write(draw, words.facts, (_MARGIN, y + 74), _COLUMN, (38, 30), SOFT, "Medium")


def _draw_cover(draw: ImageDraw.ImageDraw, cover: Cover, board: Board, cell: int) -> None:
    """The card takes the place of all but the outer cells, as it does on the page."""
    (x, y), ring = _CENTRE, max(1, round(64 / cell))
    across, down = (
        max(least, (cells - 2 * ring) * cell) // 2 for cells, least in ((board.width, 330), (board.height, 270))
    )
    draw.rectangle((x - across, y - down, x + across + 1, y + down + 1), CARD, LINE, 2)
    width, y = 2 * across - 36, y if cover.below else y + 26
    _write(draw, cover.above, (x, y - 72), width, (34, 26), SOFT, "Medium", "ms")
    _write(draw, cover.time, (x, y + 42), width, (116, 92, 68, 46), INK, "Bold", "ms")
    _write(draw, cover.below, (x, y + 100), width, (30, 24), SOFT, "Medium", "ms")


def _write(
    draw: ImageDraw.ImageDraw,
    text: str,
    at: tuple[int, int],
    width: int,
    sizes: tuple[int, ...],
    colour: str,
    weight: str = "Bold",
    anchor: str = "ls",
) -> None:
    lines, size = fitted(text, width, sizes, 1, weight)
    draw.text(at, "".join(lines), colour, font(size, weight), anchor=anchor)


@cache
def _icon(file: bytes) -> Image.Image:
    with Image.open(BytesIO(file)) as icon:
        return icon.convert("RGBA").resize((76, 76), Image.Resampling.LANCZOS)
