"""Telling words above or below a grid from a row with mistakes in it.

A row that is taken for words leaves a smaller board, which may well be sound. So a line is a row unless it is plainly not.
"""

import re
from string import ascii_uppercase

from .cells import CLUE, EMPTY, Line

_LETTERS = re.compile(r"[^\W\d_]{2,}")
_LIKE_CELLS = set("swtfoxli")  # The shapes, and what people type for a 0, a 1 or an empty cell.
_SPREADSHEET_VALUE = re.compile(r"#(?:N/A|[A-Z/0]{3,7}[!?])|TRUE|FALSE|[0-9]{1,2}-[A-Za-z]{3}")
_DATE_OR_LABEL = re.compile(r"[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{1,4}|[A-Z][0-9]*|\(?[0-9]+[.):]")
_ORNAMENT = re.compile(r"[^\w.…?]+|_{3,}")


def has_word(text: str) -> bool:
    runs = (set(run.lower()) for run in _LETTERS.findall(text))
    return any(len(run) > 1 and (len(run) > 2 or run - _LIKE_CELLS) for run in runs)


def is_heading(line: Line, width: int, empties: set[str]) -> bool:
    """`empties` are the ways in which the rows write an empty cell."""
    filled = [cell for cell in line.cells if cell]
    fits = len(line.cells) == width
    if line.valid == len(line.cells) or any(_SPREADSHEET_VALUE.fullmatch(cell) for cell in filled):
        return False
    if not has_word(line.text):
        if len(filled) > 2 and filled == list(ascii_uppercase[: len(filled)]):
            return True  # A spreadsheet's names for its columns.
        bare = line.text.strip(" \t,;|")
        return not fits and len(filled) == 1 and bool(_DATE_OR_LABEL.fullmatch(bare) or _ORNAMENT.fullmatch(bare))
    clues = sum(bool(CLUE.fullmatch(cell)) for cell in filled)
    written_empties = sum(cell in empties for cell in filled)
    if written_empties > 1 or (clues and len(filled) < len(line.cells)):
        return False
    if not fits:
        return True
    words = [cell for cell in filled if not (CLUE.fullmatch(cell) or EMPTY.fullmatch(cell))]
    stands_for_empty = len(words) > 1 and len(set(words)) == 1
    return 2 * len(words) > len(filled) and not stands_for_empty and not (written_empties and "." in filled)
