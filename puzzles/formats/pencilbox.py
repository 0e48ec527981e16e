"""PencilBox's files: the height, the width, the rows, then a count of the rectangles drawn, and their corners."""

from . import text
from .reading import Reading


def matches(source: str) -> bool:
    lines = [line.split() for line in source.strip().split("\n", 5000)]
    if len(lines) < 4 or not all(map(_is_count, lines[:2])):
        return False
    count, *drawn = lines[2 + int(lines[0][0]) :] or [[]]
    return _is_count(count) and len(drawn) == int(count[0]) and all(len(corners) == 4 for corners in drawn)


def read(source: str) -> Reading:
    height, width, *rows = source.strip().split("\n")
    return Reading(text.read("\n".join([f"{int(width)}x{int(height)}", *rows[: int(height)]])).board)


def _is_count(words: list[str]) -> bool:
    return len(words) == 1 and words[0].isdecimal() and len(words[0]) < 5
