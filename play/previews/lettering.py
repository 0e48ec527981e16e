"""The pictures' font, Inter, which has Latin, Greek and Cyrillic letters."""

import re
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

_FOLDER = Path(__file__).with_name("font")
_IN_NO_FONT = "\uffff"


@lru_cache(maxsize=64)
def font(size: int, weight: str = "Bold") -> ImageFont.FreeTypeFont:
    # The basic layout needs no library on the host, and so is the same on all.
    return ImageFont.truetype(_FOLDER / f"Inter-{weight}.otf", size, layout_engine=ImageFont.Layout.BASIC)


def can_draw(text: str) -> bool:
    """False if some letter would come out as the font's box."""
    return all(_shape_of(letter) != _shape_of(_IN_NO_FONT) for letter in set(text) - {" "})


def fitted(
    text: str, width: int, sizes: tuple[int, ...], most_lines: int, weight: str = "Bold"
) -> tuple[list[str], int]:
    """Break text into lines at the largest size that holds it. At the smallest, what is left over is cut."""
    for size in sizes:
        face, lines = font(size, weight), list[str]()
        for word in re.split(r" (?![0-9])", text):  # "No. 7" stays together.
            if lines and face.getlength(f"{lines[-1]} {word}") <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        if len(lines) <= most_lines and all(face.getlength(line) <= width for line in lines):
            return lines, size
    lines[most_lines - 1 :] = [" ".join(lines[most_lines - 1 :])]
    return [_cut(line, width, face) for line in lines if line], size


def _cut(line: str, width: int, face: ImageFont.FreeTypeFont) -> str:
    while face.getlength(line) > width:
        line = line[:-2].rstrip() + "…"
    return line


@lru_cache(maxsize=4096)
def _shape_of(letter: str) -> bytes:
    image = Image.new("L", (32, 32))
    ImageDraw.Draw(image).text((4, 0), letter, fill=255, font=font(20))
    return image.tobytes()
