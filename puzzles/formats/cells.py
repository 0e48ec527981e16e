"""Cutting the lines of a text grid into cells, whatever separates them."""

import csv
import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

EMPTY = re.compile(r"|[.\-_]|0+(?:[.,]0+)?")
CLUE = re.compile(r"(?:([swtf?]) ?)?([1-9][0-9]{0,8})(?:[.,]0+)?|([1-9][0-9]{0,8})? ?([swtf?])", re.I | re.A)


class Line(NamedTuple):
    number: int
    text: str
    cells: list[str]

    @property
    def valid(self) -> int:
        return sum(bool(EMPTY.fullmatch(cell) or CLUE.fullmatch(cell)) for cell in self.cells)


def split(lines: list[tuple[int, str]]) -> list[Line]:
    """Cut the lines by the separator that makes the most cells valid, and drop blank ones."""
    present = "".join(text for _, text in lines)
    cutters: list[Callable[[str], list[str]]] = [partial(_by, mark) for mark in "\t,;|" if mark in present]
    options = [
        [Line(number, text, cells) for number, text in lines if (cells := cut(text))]
        for cut in [*cutters, _by_spaces, _by_character]
    ]
    return max(options, key=_fitness)


def usual_width(lines: list[Line]) -> int:
    """Return the width of the rows: of all widths, the one whose lines hold the most valid cells."""
    votes = Counter[int]()
    for line in lines:
        valid = line.valid
        votes[len(line.cells)] += valid if 2 * valid >= len(line.cells) else 0
    return votes.most_common(1)[0][0] if votes else 0


def _fitness(lines: list[Line]) -> tuple[bool, int]:
    """A cut that gives the size stated above the rows wins. It tells a column of 12s from rows of 1 and 2."""
    size, rows = lines and re.fullmatch(r"([0-9]{1,2})x([0-9]{1,2})", lines[0].text.strip()), lines[1:]
    as_stated = bool(
        size and len(rows) == int(size[2]) and all(row.valid == len(row.cells) == int(size[1]) for row in rows)
    )
    width = usual_width(lines)
    return as_stated, sum(2 * line.valid - width for line in lines if len(line.cells) == width)


def _by(mark: str, text: str) -> list[str]:
    if mark not in text and not text.strip():
        return []
    try:
        cells = next(csv.reader([text], delimiter=mark, skipinitialspace=True))
    except csv.Error:
        cells = [text]
    return [cell.strip() for cell in cells]


def _by_spaces(text: str) -> list[str]:
    return [re.sub(r'^"(.*)"$', r"\1", cell) for cell in text.split()]


def _by_character(text: str) -> list[str]:
    text = text.strip()
    return [text] if re.search(r"[\s,;|]", text) else list(text)
