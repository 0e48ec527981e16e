"""Cutting the lines of a text grid into cells, whatever separates them.

csv.Sniffer cannot choose the separator: a grid is mostly empty cells, and may have a title, or no separator at all.
"""

import csv
import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from puzzles.engine.board import Clue, Shape

Numbered = list[tuple[int, str]]

EMPTY = re.compile(r"|[.\-_*]|0+(?:[.,]0+)?")
CLUE = re.compile(r"(?:([swtf?]) ?)?([1-9][0-9]{0,8})(?:[.,]0+)?|([1-9][0-9]{0,8})? ?([swtf?])", re.I | re.A)
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]+)?[Ee]\+0?[0-3]")
_SHAPES = {"s": Shape.SQUARE, "w": Shape.WIDE, "t": Shape.TALL, "f": Shape.FREEFORM, "?": Shape.FREEFORM}


class Line(NamedTuple):
    number: int
    text: str
    cells: list[str]

    @property
    def valid(self) -> int:
        return sum(map(is_valid, self.cells))


def is_valid(cell: str) -> bool:
    return bool(EMPTY.fullmatch(cell) or CLUE.fullmatch(cell))


def clues_in(grid: list[list[str]]) -> tuple[Clue, ...]:
    return tuple(
        Clue(row, col, _SHAPES[(match[1] or match[4] or "f").lower()], int(match[2] or match[3] or 0) or None)
        for row, line in enumerate(grid)
        for col, cell in enumerate(line)
        if (match := CLUE.fullmatch(cell))
    )


def split(lines: Numbered) -> list[Line]:
    """Cut the lines by the separator that makes the most cells valid, and drop blank ones."""
    present = "".join(text for _, text in lines)
    cutters: list[Callable[[str], list[str]]] = [partial(_by, mark) for mark in "\t,;|" if mark in present]
    options = [
        [
            Line(number, text, _spelt_out([_in_digits(cell) for cell in cells]))
            for number, text in lines
            if (cells := cut(text))
        ]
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


def _in_digits(cell: str) -> str:
    """A spreadsheet may write 12 as 1.20E+01."""
    return f"{float(cell.replace(',', '.')):g}" if "+" in cell and _SCIENTIFIC.fullmatch(cell) else cell


def _spelt_out(cells: list[str]) -> list[str]:
    """A phone turns three dots into an ellipsis."""
    return [
        part
        for cell in cells
        for part in (cell.replace("…", "...") if "…" in cell and not cell.strip("….") else [cell])
    ]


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
