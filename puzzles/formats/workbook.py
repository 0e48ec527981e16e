"""A spreadsheet's cells as text. A small file can claim a vast sheet, so a server reads one in a child process."""

import io
from typing import Any

from puzzles.engine.board import BoardError
from puzzles.engine.budget import Budget
from puzzles.engine.messages import Message

from . import blocks
from .reading import Item
from .settling import Judge

_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MOST_CELLS = 50_000
_UNREADABLE = Message("workbook.unreadable", "This file is no spreadsheet that can be read. Save it as .xlsx or CSV.")
_TOO_LARGE = Message("workbook.too_large", "This spreadsheet has too many cells. Copy what you need into a new one.")

Rows = list[list[str]]


def is_workbook(data: bytes) -> bool:
    return data.startswith(_SIGNATURES)


def sheets_of(data: bytes) -> list[Rows]:
    """Each sheet that is shown and not empty, from its cell A1."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum  # Only such files need it.

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        sheets = [sheet for name in shown if (sheet := book.get_sheet_by_name(name, load_merged_cells=False)).end]
    except CalamineError:
        raise BoardError(_UNREADABLE) from None
    if sum((sheet.end[0] + 1) * (sheet.end[1] + 1) for sheet in sheets if sheet.end) > _MOST_CELLS:
        raise BoardError(_TOO_LARGE)
    return [[list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)] for sheet in sheets]


def read(data: bytes, judge: Judge) -> list[Item]:
    """Each sheet is a text grid. Beside one that is a board, a sheet of notes is passed over."""
    texts = ["\n".join("\t".join(" ".join(cell.split()) for cell in row) for row in rows) for rows in sheets_of(data)]
    grids = [text for text in texts if blocks.has_rows(text)] or texts[:1] or [""]
    return [item for text in grids for item in blocks.read(text, judge, ends_at_last_clue=True)]


def read_sheets(budget: Budget, data: bytes) -> dict[str, Any]:
    """As a question for a child process."""
    return {"sheets": sheets_of(data)}


def _text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
