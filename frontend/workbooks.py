"""Tables as .xlsx files, whose cells have types, so that they open the same in every language."""

import io
from collections.abc import Sequence

CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
Cell = str | float


def write(rows: Sequence[Sequence[Cell]]) -> bytes:
    """The first row is the heading. Text stays text, whatever it looks like."""
    from xlsxwriter import Workbook  # Few requests need it.

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        sheet, bold = book.add_worksheet(), book.add_format({"bold": True})
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                if not isinstance(cell, str):
                    sheet.write_number(row, column, cell)
                elif cell:
                    sheet.write_string(row, column, cell, None if row else bold)
        sheet.freeze_panes(1, 1)
        sheet.autofit()
    return file.getvalue()
