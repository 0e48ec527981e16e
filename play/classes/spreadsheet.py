"""An assignment's grid as a workbook, in the order of the class's list."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from frontend import workbooks

from .progress import Cell, Row


def as_workbook(rows: list[Row], boards: int) -> bytes:
    names = [_("Board %(number)s") % {"number": number} for number in range(1, boards + 1)]
    table: list[list[workbooks.Cell]] = [[_("Name"), _("Boards solved"), _("Hints"), _("Minutes"), *names]]
    for pupil, cells in sorted(rows, key=lambda row: row.pupil.joined):
        solved, hints = sum(cell.status == "solved" for cell in cells), sum(cell.hints for cell in cells)
        minutes = round(sum(cell.seconds for cell in cells) / 60, 1)
        table.append([pupil.nickname, solved, hints, minutes, *map(_in_words, cells)])
    return workbooks.write(table)


def _in_words(cell: Cell) -> str:
    facts = [
        {
            "unopened": _("Not opened"),
            "started": _("%(right)s of %(patches)s right") % {"right": cell.right, "patches": cell.patches},
            "solved": _("Solved"),
        }[cell.status],
        cell.hints and ngettext("%(count)s hint", "%(count)s hints", cell.hints) % {"count": cell.hints},
        cell.revealed and _("saw the solution"),
        cell.late and _("late"),
    ]
    return " · ".join(str(fact) for fact in facts if fact)
