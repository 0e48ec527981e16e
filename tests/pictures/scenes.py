"""A drawn board as someone would send it: cropped, in a phone's or a desktop's screenshot, or photographed on paper."""

import io
import math
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from puzzles.engine.board import Game
from puzzles.engine.generator import Recipe, generate
from tests.pictures.drawing import MARGIN, Drawing, hue, mix
from tests.pictures.fonts import with_digits

SCENES = ("crop", "phone", "phone", "desktop", "photo")
_WORDS = "Daily puzzle No. 214 Undo Hint 0:48 How to play Fill the grid with 12 rectangles Share 9:41 Level 7"
_SIZES = {Game.PATCHES: [5, 6, 6, 7, 7, 8, 10], Game.SHIKAKU: [5, 6, 7, 7, 8, 9, 10, 10, 12, 15, 20]}


def picture(seed, families, scene=None):
    """Return a sound board, the scene, and a picture's bytes."""
    rng = Random(f"picture {seed}")
    game, scene = rng.choice(list(Game)), scene or rng.choice(SCENES)
    height = rng.choice(_SIZES[game])
    width = max(4, height + (game is Game.SHIKAKU) * rng.choice([0, 0, 0, -2, 2]))
    proven = generate(Recipe(game, width, height), rng)
    share = 0 if scene == "photo" else rng.choice([0, 0, 0.5, 1])
    cell = max(rng.uniform(26, 34), rng.uniform(380, 1100) / max(width, height))
    drawing = Drawing(rng, proven.board, 2 * cell, families, tiles=game is Game.PATCHES, printed=scene == "photo")
    patches = [patch if rng.random() < share else None for patch in proven.solution]
    image = drawing.finish(patches, clutter=0.3 / (width * height)).reduce(2)
    image = {"crop": _crop, "phone": _phone, "desktop": _desktop, "photo": _photo}[scene](rng, drawing, image, cell)
    kind = "JPEG" if scene == "photo" else rng.choice(["PNG", "JPEG", "JPEG", "WEBP"])
    return proven.board, scene, saved(image, kind, rng.randint(40, 95))


def saved(image, kind, quality=90):
    image.save(file := io.BytesIO(), kind, quality=quality, compress_level=1, method=0)
    return file.getvalue()


def worn(rng, image, *, most_blur):
    """As paper and a camera leave it: uneven light, a tint, blur and noise."""
    noise = np.random.default_rng(rng.getrandbits(32))
    light = Image.fromarray(noise.uniform(rng.uniform(0.55, 0.95), 1, (3, 3)).astype(np.float32))
    light = np.asarray(light.resize(image.size, Image.Resampling.BICUBIC))[..., None]
    pixels = np.asarray(image.filter(ImageFilter.GaussianBlur(rng.uniform(0.3, most_blur))), np.float32)
    pixels = (pixels * 0.85 + rng.uniform(5, 35)) * light * noise.uniform(0.86, 1, 3).astype(np.float32)
    pixels += noise.standard_normal((*pixels.shape[:2], 1), np.float32) * rng.uniform(0.5, 5)
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def _crop(rng, drawing, image, cell):
    left, top, right, bottom = (round(cell * MARGIN * rng.choice([0, 0.5, 0.85])) for _ in range(4))
    return image.crop((left, top, image.width - right, image.height - bottom))


def _phone(rng, drawing, image, cell):
    width = round(image.width * rng.uniform(1, 1.12))
    height = max(round(width * rng.uniform(1.75, 2.2)), round(image.height * 1.3))
    return _on_page(rng, drawing, image, (width, height), width / 26)


def _desktop(rng, drawing, image, cell):
    height = round(image.height * rng.uniform(1.2, 1.7))
    return _on_page(rng, drawing, image, (max(round(height * 1.7), round(image.width * 1.2)), height), height / 50)


def _photo(rng, drawing, image, cell):
    size = [round(side * rng.uniform(1.25, 1.6)) for side in image.size]
    page = _on_page(rng, drawing, image, size, cell / 3.5)
    table = Image.new("RGB", [round(side * 1.25) for side in size], hue(rng, 0.3, rng.uniform(0.15, 0.6)))
    table.paste(page, [round(side * 0.125) for side in size])
    (width, height), turn, zoom = table.size, math.radians(rng.uniform(-7, 7)), rng.uniform(0.85, 1)
    leans = [rng.uniform(-0.16, 0.16) / side for side in table.size]
    centred = np.array([[1, 0, -width / 2], [0, 1, -height / 2], [0, 0, 1]])
    cos, sin = zoom * math.cos(turn), zoom * math.sin(turn)
    warp = np.linalg.inv(centred) @ np.array([[cos, -sin, 0], [sin, cos, 0], [*leans, 1]]) @ centred
    photo = table.transform(
        table.size, Image.Transform.PERSPECTIVE, (warp / warp[2, 2]).flatten()[:8], Image.Resampling.BICUBIC
    )
    return worn(rng, photo, most_blur=cell / 40)


def _on_page(rng, drawing, image, size, text):
    """Words, bars, buttons and a card around it."""
    (width, height), page = size, Image.new("RGB", size, drawing.page)
    pen, edge = ImageDraw.Draw(page), mix(drawing.page, drawing.ink, rng.uniform(0.1, 0.5))
    left = round((width - image.width) * rng.choice([0.5, 0.5, rng.random()]))
    top = round((height - image.height) * rng.uniform(0.25, 0.6))
    y = 0
    while y < height:
        kind = "words" if drawing.printed else rng.choice(["words", "words", "buttons", "bar", "rule", "nothing"])
        tall = text * (1.5 if drawing.printed else rng.uniform(2, 4))
        if kind == "bar":
            pen.rectangle((0, y, width, y + tall), rng.choice([edge, hue(rng, 0.6, 0.4)]))
        elif kind == "rule":
            pen.line((0, y, width, y), edge, 2)
        elif kind == "buttons":
            step = (width - 2 * text) / (count := rng.randint(2, 7))
            for n in range(count):
                pen.rounded_rectangle(
                    (text + n * step, y, text * 0.6 + (n + 1) * step, y + tall * 0.9), text / 2, None, edge, 2
                )
        if kind in ("words", "buttons", "bar"):
            words = " ".join(rng.choices(_WORDS.split(), k=30 if drawing.printed else rng.randint(2, 12)))
            pen.text((text * 1.5, y + tall / 4), words, drawing.ink, with_digits(drawing.font, round(text * 0.7) + 3))
        y += tall
    if not drawing.printed and rng.random() < 0.4:
        pad = [rng.uniform(0.2, 5) * text for _ in range(3)]
        card = (left - pad[0] / 3, top - pad[1], left + image.width + pad[0] / 3, top + image.height + pad[2])
        pen.rounded_rectangle(card, text, drawing.page, edge, 2)
    page.paste(image, (left, top))
    return page
