"""First names out of whatever a teacher types, pastes or opens."""

import csv
import io
import re
import unicodedata

from django.conf import settings
from django.utils.translation import gettext as _

from frontend.database import let_go
from play.refusals import Invalid
from puzzles import isolation
from puzzles.engine.budget import OutOfBudget, Overloaded
from puzzles.formats import decoding, workbook
from puzzles.formats.workbook import Rows

_HEADINGS = (
    re.compile(
        r"(\S+ )?(first|given|fore|preferred|christian) ?names?|first|(vor|ruf)namen?|(primer )?nombres?( de pila)?|名"
    ),
    re.compile(
        r"((pupil|student|child|full)('?s)? ?)?names?|pupils?|students?|child(ren)?|namen|kind(er)?"
        r"|schüler(in|innen)?|alumn[oa]s?|estudiantes?|名前|氏名|なまえ|児童名?|生徒名?"
    ),
)
"""A column of first names is preferred to one of whole names."""
_ROWS_ABOVE_A_HEADING = 10
_LIST_MARK = re.compile(r"^\s*(\d+\s*[.):]|\d+\s|[-*•・])\s*")
_TITLE = re.compile(
    r":$|^\d|^(class|year|grade|form|group|room|klasse|gruppe|clase|curso|grupo|aula)\W*\d|\d[年組]|\d{4}", re.I
)
"""Such as "Class 4B". A number alone is not enough, since "Sam 2" is a child."""


def in_file(data: bytes) -> list[str]:
    if not workbook.is_workbook(data):
        return in_text("".join(decoding.lines_of(io.BytesIO(data))))
    let_go()
    try:
        slots = [settings.DATA_DIR / "names.lock"]
        sheets = isolation.ask_apart(workbook.read_sheets, seconds=3, slots=slots, data=data)["sheets"]
    except Overloaded:
        raise
    except OutOfBudget:
        raise Invalid("bad_names", _("This spreadsheet is too large. Copy the names, and paste them here.")) from None
    if len(sheets) > 1:
        raise Invalid("bad_names", _("This spreadsheet has several sheets. Copy the names, and paste them here."))
    return in_rows(sheets[0] if sheets else [])


def in_text(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text).replace("、", ",")
    separator = "\t" if "\t" in text else max(",;", key=text.count)
    try:
        return in_rows(list(csv.reader(text.splitlines(), delimiter=separator, skipinitialspace=True)))
    except csv.Error:
        raise _none() from None


def in_rows(rows: Rows) -> list[str]:
    rows = [[_LIST_MARK.sub("", cell).strip() for cell in row] for row in rows]
    rows = [[cell if re.search(r"[^\d\s.,/-]", cell) else "" for cell in row] for row in rows]
    rows = [row for row in rows if any(row)]
    if not (names := _under_a_heading(rows) or _with_no_heading(rows)):
        raise _none()
    return names


def _under_a_heading(rows: Rows) -> list[str]:
    for heading in _HEADINGS:
        for above, row in enumerate(rows[:_ROWS_ABOVE_A_HEADING]):
            for cell in row:
                if heading.fullmatch(unicodedata.normalize("NFKC", cell).casefold().replace("_", " ").rstrip(": ")):
                    return _in_columns(row, cell, rows[above + 1 :])
    return []


def _in_columns(headings: list[str], wanted: str, rows: Rows) -> list[str]:
    """A long list may go on in a second column under the same heading."""
    if len(headings) == 1:
        return _with_no_heading(rows)  # Its commas part names, and no columns.
    columns = [column for column, heading in enumerate(headings) if heading == wanted]
    return [row[column] for column in columns for row in rows if len(row) > column and row[column]]


def _with_no_heading(rows: Rows) -> list[str]:
    filled = [[cell for cell in row if cell] for row in rows]
    if len(filled) > 1 and _TITLE.search(filled[0][0]) and not any(_TITLE.search(row[0]) for row in filled[1:]):
        del filled[0]
    if len(filled) > 1 and (crowded := next((row for row in filled if len(row) > 1), None)):
        text = _("“%(line)s” has more than one name. Put one first name on each line, or head their column First name.")
        raise Invalid("bad_names", text % {"line": ", ".join(crowded)[:60]})
    return [cell for row in filled for cell in row]


def _none() -> Invalid:
    return Invalid("bad_names", _("No names were found. Put one first name on each line."))
