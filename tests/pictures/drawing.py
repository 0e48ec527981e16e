"""Boards drawn in the many styles of apps, sites and print. A seed decides everything."""

import colorsys
import math

from PIL import Image, ImageDraw

from puzzles.engine.board import Shape
from tests.pictures.fonts import with_digits

MARGIN = 0.4
"""Around the grid, in cells."""


def mix(one, other, share):
    return tuple(round(a + (b - a) * share) for a, b in zip(one, other, strict=True))


def tinted(rng, light, spread=0.03):
    return hue(rng, rng.uniform(0, spread * 10), light)


def hue(rng, saturation, light):
    return tuple(round(255 * part) for part in colorsys.hls_to_rgb(rng.random(), light, saturation))


def lightness(colour):
    return (0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]) / 255


class Drawing:
    """`tiles` says whether clues have Patches' shapes. `printed` keeps to black on white."""

    def __init__(self, rng, board, cell, families, *, tiles, printed=False):
        self.rng, self.board, self.cell, self.tiles, self.printed = rng, board, cell, tiles, printed
        self.font = rng.choice(rng.choice(families))
        self.is_dark = not printed and rng.random() < 0.4
        self.ground = tinted(rng, rng.uniform(0.03, 0.22) if self.is_dark else rng.choice([1, rng.uniform(0.8, 1)]))
        self.ink = tinted(rng, rng.uniform(0.8, 1) if self.is_dark else rng.uniform(0, 0.25))
        self.page = mix(self.ground, rng.choice([self.ink, (0, 0, 0)]), rng.choice([0, 0, 0.03, 0.08]))
        if printed:
            self.ground = self.page = (255, 255, 255)
        self.colours = [hue(rng, rng.choice([1, rng.uniform(0.3, 1)]), rng.uniform(0.3, 0.6)) for _ in board.clues]
        self.image = Image.new("RGB", [round((n + 2 * MARGIN) * cell) for n in (board.width, board.height)], self.page)
        self.pen = ImageDraw.Draw(self.image, "RGBA")

    def finish(self, patches=(), *, clutter=0.02):
        """`patches` has one for each clue, or None. `clutter` is the share of cells with a cursor or a mark."""
        rng, lines_on_top = self.rng, self.rng.random() < 0.5
        self.box((0, 0, self.board.width, self.board.height), fill=self.ground)
        if not self.printed and rng.random() < 0.25:
            self.tint_cells([patch is None for patch in patches] or [True] * len(self.board.clues))
        if not lines_on_top:
            self.rule()
        self.patches(patches)
        if lines_on_top:
            self.rule(over=any(patches))
        (self.shaped_clues if self.tiles else self.numbers)()
        for row in range(self.board.height):
            for col in range(self.board.width):
                if not self.printed and rng.random() < clutter:
                    self.clutter(row, col)
        return self.image

    def at(self, x, y):
        return (x + MARGIN) * self.cell, (y + MARGIN) * self.cell

    def px(self, cells):
        return max(1, round(cells * self.cell))

    def box(self, edges, *, inset=0, radius=0, fill=None, outline=None, stroke=0.02):
        left, top, right, bottom = edges
        corners = [*self.at(left + inset, top + inset), *self.at(right - inset, bottom - inset)]
        if fill:
            self.pen.rounded_rectangle(corners, radius * self.cell, fill)
        if outline:
            self.pen.rounded_rectangle(corners, radius * self.cell, None, outline, self.px(stroke))

    def line(self, start, end, colour, stroke, dash=None):
        length = math.dist(start, end)
        on, off = dash or (length, 1)
        for step in range(math.ceil(length / (on + off))):
            shares = step * (on + off) / length, min(1, (step * (on + off) + on) / length)
            ends = [self.at(*(a + (b - a) * share for a, b in zip(start, end, strict=True))) for share in shares]
            self.pen.line(ends, colour, self.px(stroke))

    def write(self, text, x, y, height, colour, widest=0.8):
        font = with_digits(self.font, self.px(height))
        left, top, right, bottom = font.getbbox(text)
        if right - left > widest * self.cell and height > 0.2:
            return self.write(text, x, y, height * 0.9, colour, widest)
        x, y = self.at(x, y)
        return self.pen.text((x - (left + right) / 2, y - (top + bottom) / 2), text, colour, font)

    def rule(self, over=False):
        rng, (width, height) = self.rng, (self.board.width, self.board.height)
        kind = rng.choice(["solid", "solid", "dashed", "dashed"] + ["gaps"] * (not (self.printed or over)))
        if kind == "gaps":
            gap, radius = rng.uniform(0.015, 0.06), rng.choice([0, 0.05, 0.14])
            self.box((0, 0, width, height), inset=-gap, fill=mix(self.ground, self.ink, rng.uniform(0.07, 0.4)))
            for row in range(height):
                for col in range(width):
                    self.box((col, row, col + 1, row + 1), inset=gap, radius=radius, fill=self.ground)
            return
        on = rng.uniform(0.025, 0.12)
        dash = (on, on * rng.uniform(0.5, 1.3)) if kind == "dashed" else None
        strength = rng.uniform(0.4, 1) if self.printed else rng.uniform(0.2 if dash else 0.1, rng.choice([0.3, 1]))
        colour, stroke = (*self.ink, round(255 * strength)), rng.uniform(0.012, 0.035)
        for col in range(1, width):
            self.line((col, 0), (col, height), colour, stroke, dash)
        for row in range(1, height):
            self.line((0, row), (width, row), colour, stroke, dash)
        if self.printed or rng.random() < 0.93:
            stroke, radius = rng.choice([stroke, rng.uniform(0.02, 0.09)]), rng.choice([0, 0, 0.08, 0.16])
            frame = rng.choice([colour, self.ink])
            self.box((0, 0, width, height), inset=-stroke / 2, radius=radius, outline=frame, stroke=stroke)

    def tint_cells(self, open_clues):
        for clue, colour, is_open in zip(self.board.clues, self.colours, open_clues, strict=True):
            if is_open:
                self.box((clue.col, clue.row, clue.col + 1, clue.row + 1), fill=(*colour, 70))

    def patches(self, patches):
        rng = self.rng
        style = "walls" if self.printed else rng.choice(["rounded", "rounded", "rounded", "walls", "flat"])
        inset, radius = (rng.uniform(0.02, 0.07), rng.uniform(0.04, 0.2)) if style == "rounded" else (0, 0)
        stroke, strength, is_opaque = rng.uniform(0.025, 0.07), rng.uniform(0.15, 0.45), rng.random() < 0.5
        extra = None if self.printed else rng.choice([None, None, "stitches", "badge", "badge", "size", "sum"])
        for patch, clue, colour in zip(patches, self.board.clues, self.colours, strict=False):
            if not patch:
                continue
            edges = left, top, right, bottom = patch.col, patch.row, patch.col + patch.width, patch.row + patch.height
            fill = mix(self.ground, colour, strength) if is_opaque else (*colour, round(255 * strength))
            if style == "walls":
                shade = None if self.printed or is_opaque else (*self.ink, 30)
                self.box(edges, inset=-stroke / 2, fill=shade, outline=self.ink, stroke=stroke + 0.02)
            else:
                self.box(edges, inset=inset, radius=radius, fill=fill, outline=colour, stroke=stroke)
            x, y = (left + right) / 2, (top + bottom) / 2
            if extra == "stitches":
                self.dashed((left + 0.12, top + 0.12, right - 0.12, bottom - 0.12), (*colour, 90), 0.012, 0.05)
            elif extra == "sum":
                self.write(f"{patch.width} × {patch.height} = {patch.area}", left + 0.55, bottom - 0.17, 0.13, colour)
            elif extra and max(abs(x - clue.col - 0.5), abs(y - clue.row - 0.5)) > 0.6:
                half = rng.uniform(0.09, 0.15)
                if extra == "badge":
                    self.box((x - half, y - half, x + half, y + half), radius=0.05, fill=(*colour, 40), outline=colour)
                self.write(str(patch.area), x, y, half, colour)

    def dashed(self, edges, colour, stroke, on):
        left, top, right, bottom = edges
        corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
        for start, end in zip(corners, corners[1:], strict=False):  # noqa: RUF007
            self.line(start, end, colour, stroke, (on, on * 0.7))

    def numbers(self):
        rng = self.rng
        backing = rng.choice([None] * 7 + ["disc", "ring"] + ["cell"] * (not self.printed))
        height = rng.uniform(0.22, 0.46 if backing else 0.66)
        shift, is_coloured, half = (
            rng.uniform(-0.04, 0.04),
            not self.printed and rng.random() < 0.15,
            rng.uniform(0.33, 0.44),
        )
        for clue, own in zip(self.board.clues, self.colours, strict=True):
            x, y = clue.col + 0.5, clue.row + 0.5
            colour, edges = (
                mix(own, self.ink, 0.45) if is_coloured else self.ink,
                (x - half, y - half, x + half, y + half),
            )
            if backing == "cell":
                self.box((x - 0.45, y - 0.45, x + 0.45, y + 0.45), radius=0.08, fill=mix(self.ground, own, 0.4))
            elif backing:
                corners = [*self.at(*edges[:2]), *self.at(*edges[2:])]
                self.pen.ellipse(corners, colour if backing == "disc" else self.ground, colour, self.px(0.03))
                colour = self.ground if backing == "disc" else colour
            self.write(str(clue.area or "?"), x, y + shift, height, colour, 1.5 * half if backing else 0.84)

    def shaped_clues(self):
        rng = self.rng
        side = rng.uniform(0.5, 0.66)
        long = side * rng.uniform(1.15, 1.3)
        short = long / rng.uniform(1.35, 1.7)
        halves = {Shape.SQUARE: (side, side), Shape.WIDE: (long, short), Shape.TALL: (short, long)}
        radius, height, strength = rng.uniform(0.02, 0.12), rng.uniform(0.22, 0.36), rng.uniform(0.25, 0.6)
        is_outlined, is_layered = self.printed or rng.random() < 0.08, not self.printed and rng.random() < 0.6
        stroke, on, casts_shadow = rng.uniform(0.01, 0.03), rng.uniform(0.03, 0.07), rng.random() < 0.3
        turns_dark = self.is_dark and not is_layered
        for clue, colour in zip(self.board.clues, self.colours, strict=True):
            x, y = clue.col + 0.5, clue.row + 0.5
            colour = self.ink if self.printed else mix(colour, self.ink, 0.55) if turns_dark else colour
            sizes = [halves[clue.shape]] if clue.shape in halves else [(long, short), (short, long)]
            boxes = [(x - w / 2, y - h / 2, x + w / 2, y + h / 2) for w, h in sizes]
            text = self.ground if turns_dark else (255, 255, 255) if lightness(colour) < 0.72 else (20, 20, 20)
            if clue.shape is Shape.FREEFORM:
                text = (255, 255, 255) if is_layered else self.ink
                self.freeform(boxes, colour, radius, strength + 0.1 if is_layered else None, stroke, on)
            elif is_outlined:
                self.box(boxes[0], radius=radius, fill=self.ground, outline=colour, stroke=stroke + 0.012)
                text = self.ink
            else:
                if casts_shadow:
                    self.box(
                        [edge + 0.04 * (n % 2) for n, edge in enumerate(boxes[0])], radius=radius, fill=(*colour, 40)
                    )
                self.box(boxes[0], radius=radius, fill=colour)
            if clue.area:
                self.write(str(clue.area), x, y, height, text, 0.88 * sizes[0][0])

    def freeform(self, boxes, colour, radius, strength, stroke, on):
        """With a `strength` its two rectangles show through each other. Without, they make one pale cross."""
        pale = self.ground if self.printed else mix(self.ground, colour, 0.3)
        for box in boxes:
            self.box(box, radius=radius, fill=(*colour, round(255 * strength)) if strength else pale)
            self.dashed(box, colour, stroke, on)
        if not strength:
            for box in boxes:
                self.box(box, inset=stroke, fill=pale)

    def clutter(self, row, col):
        rng = self.rng
        x, y, kind = col + rng.random(), row + rng.random(), rng.choice(["cursor", "cursor", "focus", "dot", "halo"])
        if kind == "focus":
            colour = hue(rng, 0.7, 0.5)
            self.box(
                (col, row, col + 1, row + 1), inset=rng.uniform(0, 0.04), outline=colour, stroke=rng.uniform(0.04, 0.11)
            )
        elif kind == "dot" and not any(clue[:2] == (row, col) for clue in self.board.clues):
            self.box((col + 0.5, row + 0.5) * 2, inset=-rng.uniform(0.03, 0.07), radius=0.05, fill=self.ink)
        elif kind != "dot":
            if kind == "halo":
                self.pen.ellipse(
                    [*self.at(x - 0.5, y - 0.5), *self.at(x + 0.5, y + 0.5)], None, self.ink, self.px(0.015)
                )
            size, colours = rng.uniform(0.15, 0.4), rng.sample(["black", "white"], 2)
            shape = [(0, 0), (0, 0.85), (0.2, 0.66), (0.36, 1), (0.5, 0.94), (0.35, 0.6), (0.62, 0.6)]
            self.pen.polygon([self.at(x + a * size, y + b * size) for a, b in shape], *colours, self.px(0.015))
