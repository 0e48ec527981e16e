"""Text grids, CSV and TSV, as people and spreadsheets save them."""

import re
from dataclasses import replace
from itertools import takewhile

from puzzles.engine.board import MAX_SIDE, Board, BoardError, Clue, Shape
from puzzles.engine.messages import Message, counted

from . import cells, rows, size_lines, title_lines
from .cells import Line, Numbered
from .credit import NO_CREDIT, Credit
from .headings import has_word, is_heading
from .margins import Edges
from .reading import Reading, skipped_notes
from .rows import EXAMPLE as EXAMPLE
from .totals import could_add_up

_LOOK_ALIKES = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    "\u00a0\u202f\u3000\u2013\u2014\u2212\u00b7\u30fb\u201c\u201d", '   ---..""', "\u200b\ufeff"
)
_NOT_AN_ERROR = r"(?!#(?:N/A|[A-Z/0]{3,7}[!?]))"  # A spreadsheet's #REF! spoils a row, and starts no comment.
_NOT_A_ROW = re.compile(
    r'\s*("?' + _NOT_AN_ERROR + r"[#%].*|sep=.|```\w*|\+[-+=]+\+|\|?( ?:?-{2,}:? ?\|)+( ?:?-{2,}:?)?)\s*"
)
_MOST_LINES = 8 * MAX_SIDE


def read(text: str) -> Reading:
    return read_lines(list(enumerate(text.split("\n"), 1)))


def read_lines(written: Numbered, ends_at_last_clue: bool = False) -> Reading:
    numbered = [(number, line.translate(_LOOK_ALIKES)) for number, line in written]
    skipped = [(number, line) for number, line in numbered if _NOT_A_ROW.fullmatch(line)]
    kept = [(number, line) for number, line in numbered if line and not _NOT_A_ROW.fullmatch(line)]
    if (count := len(kept) + len(skipped)) > _MOST_LINES:
        raise BoardError(
            counted(
                "text.too_many_lines",
                "A board has up to %(most)s rows, and the text has %(lines)s lines.",
                count=count,
                most=MAX_SIDE,
                lines=f"{count:,}",
            )
        )
    lines = cells.split(kept)
    width = cells.usual_width(lines)
    above, below = _words_around(lines, width)
    lines = lines[len(above) : len(lines) - len(below)]
    if not lines:
        raise BoardError(Message("text.no_board", "There is no board here. %(example)s", example=EXAMPLE))
    count, size = size_lines.find(lines, width)
    grid = lines[count:]
    # Words that are padded out to a row's width may have been typed into one.
    beside = [bool(words) and len(words[-1].cells) == width > 1 and "" in words[-1].cells for words in (above, below)]
    reading = rows.read(grid, Edges(size, beside[0], beside[1], ends_at_last_clue))
    if below and not reading.doubt and not could_add_up(reading.board):
        rows.read(grid + below[::-1], Edges())  # What looked like words may be the missing row, and this names it.
    skipped += [line[:2] for line in above + lines[:count] + below]
    as_written = dict(written)
    labelled = [as_written[number] for number, line in skipped if title_lines.is_labelled(line)]
    headings = [as_written[line.number] for line in above if has_word(line.text) and "://" not in line.text]
    credit, cuts = title_lines.read(labelled, [line for line in headings if line not in labelled])
    notes = skipped_notes([line for line in skipped if not title_lines.is_labelled(line[1])])
    return replace(reading, notes=notes + _gap_notes(grid) + reading.notes + cuts, credit=credit)


def write(board: Board, credit: Credit = NO_CREDIT) -> str:
    labels = {(clue.row, clue.col): write_clue(clue) for clue in board.clues}
    width = max(map(len, labels.values()))
    grid = [
        " ".join(labels.get((row, col), ".").ljust(width) for col in range(board.width)).rstrip()
        for row in range(board.height)
    ]
    # The size settles the grids that could be read in two ways: a single column, or a row like a size line.
    if board.width <= 2:
        grid.insert(0, f"{board.width}x{board.height}")
    return "\n".join(title_lines.write(credit) + grid)


def write_clue(clue: Clue) -> str:
    letter = "" if clue.shape is Shape.FREEFORM else clue.shape[0].upper()
    return f"{letter}{clue.area or ''}" or "?"


def is_size(line: str) -> bool:
    return bool(size_lines.SIZE.fullmatch(line))


def may_be_row(line: str) -> bool:
    return bool(line.strip(" \xa0")) and not _NOT_A_ROW.fullmatch(line) and not has_word(line)


def _words_around(lines: list[Line], width: int) -> tuple[list[Line], list[Line]]:
    """Return the lines of words above the grid, and those below it."""
    whole_rows = [line for line in lines if line.valid == len(line.cells)]
    empties = {cell for line in whole_rows for cell in line.cells if cells.EMPTY.fullmatch(cell)}

    def is_words(line: Line) -> bool:
        return not is_size(line.text) and (title_lines.is_labelled(line.text) or is_heading(line, width, empties))

    above = list(takewhile(is_words, lines[:-1]))
    return above, list(takewhile(is_words, lines[: len(above) : -1]))


def _gap_notes(grid: list[Line]) -> list[str]:
    gaps = len({row.number - index for index, row in enumerate(grid)}) - 1
    if not 0 < gaps < len(grid) - 1:
        return []
    return [
        Message(
            "text.gaps",
            "Lines %(first)s to %(last)s were read as one board, across the gaps.",
            first=grid[0].number,
            last=grid[-1].number,
        )
    ]
