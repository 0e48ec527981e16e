"""Telling words above or below a grid from a row with mistakes in it.

A row that is taken for words leaves a smaller board, which may well be sound. So a doubtful line is a row.
"""

import re
from string import ascii_uppercase

from .cells import CLUE, EMPTY, Line

_LETTERS = re.compile(r"[^\W\d_]{2,}")
_LIKE_CELLS = set("swtfoxli")  # The shapes, and what people type for a 0, a 1 or an empty cell.
_SPREADSHEET_VALUE = re.compile(r"#(?:N/A|[A-Z/0]{3,7}[!?])|TRUE|FALSE|[0-9]{1,2}-[A-Za-z]{3}")
_DATE_OR_LABEL = re.compile(r"[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{1,4}|[A-Z][0-9]*|\(?[0-9]+[.):]")
_NUMBERED_IN_KANJI = re.compile("[\u4e00-\u9fff][0-9]+[\u4e00-\u9fff]")
_MISTYPED_CELLS = re.compile(r".|[a-z0-9]{2,3}|[-0-9._*?…swtfoxli]+", re.I)
_ORNAMENT = re.compile(r"[^\w.…?]+|_{3,}")


def has_word(text: str) -> bool:
    if _NUMBERED_IN_KANJI.search(text):
        return True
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
        return not fits and _is_label(line.text.strip(" \t,;|"))
    clues = sum(bool(CLUE.fullmatch(cell)) for cell in filled)
    written_empties = sum(cell in empties for cell in filled)
    if written_empties > 1 or (clues and len(filled) < len(line.cells)):
        return False
    if not fits:
        return True
    words = [cell for cell in filled if not (CLUE.fullmatch(cell) or EMPTY.fullmatch(cell))]
    stands_for_empty = len(words) > 1 and len(set(words)) == 1
    return 2 * len(words) > len(filled) and not stands_for_empty and not (written_empties and "." in filled)


def _is_label(text: str) -> bool:
    """A date, a rule or the like, which has no word in it."""
    if _DATE_OR_LABEL.fullmatch(text) or (_ORNAMENT.fullmatch(text) and len(text.split()) == 1):
        return True
    parts = re.split(r"[\s,;|]+", text)
    return text.count(".") < 2 and 2 * sum(bool(_MISTYPED_CELLS.fullmatch(part)) for part in parts) <= len(parts)
