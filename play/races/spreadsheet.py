"""A race's results as a file, for its opener."""

import csv
import io
import unicodedata
from datetime import datetime
from itertools import accumulate, pairwise

import regex
from babel.dates import get_month_names
from django.utils.translation import gettext as _

from accounts.models import Player
from frontend import workbooks

from .hosting import as_opener
from .models import Race
from .ranking import ranked
from .refusals import NotOver

_MONTHS = {
    name[:length].rstrip(".")
    for language in ("en", "de", "es")
    for name in (*get_month_names(locale=language).values(), "Mrz", "Sept")
    for length in (3, None)
}
# A spreadsheet would take these for a formula, a number, a date or a truth value.
_NOT_PLAIN_TEXT = regex.compile(
    r"[^\p{L}\p{Extended_Pictographic}]|\L<months>[\W\d]*\d$|(?:true|false|wahr|falsch|verdadero|falso)$",
    regex.IGNORECASE,
    months=_MONTHS,
)


def as_workbook(race: Race, player: Player | None, now: datetime) -> bytes:
    """In whole seconds, as on the page."""
    return workbooks.write(_rows(race, player, now, step_ms=1000))


def as_csv(race: Race, player: Player | None, now: datetime) -> str:
    """The nickname comes first, so that its quotes hold even where a spreadsheet splits lines at semicolons."""
    heads, *rows = _rows(race, player, now, step_ms=1)
    file = io.StringIO()
    file.write("\ufeff")  # Without it, Excel does not read UTF-8.
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows([heads, *([as_text(str(n)), *rest] for n, *rest in rows)])
    return file.getvalue()


def as_text(nickname: str) -> str:
    return f"'{nickname}" if _NOT_PLAIN_TEXT.match(unicodedata.normalize("NFKC", nickname)) else nickname


def _rows(race: Race, player: Player | None, now: datetime, step_ms: int) -> list[list[workbooks.Cell]]:
    as_opener(race, player)
    if not race.is_over(now):
        raise NotOver
    each_board = [_("Board %(number)s (seconds)") % {"number": n} for n in range(1, race.board_count + 1)]
    rows: list[list[workbooks.Cell]] = [
        [_("Nickname"), _("Rank"), _("Boards solved"), _("Time (seconds)"), *each_board]
    ]
    for rank, seat in ranked(race, race.seats.all()):
        # The running total is what is rounded, so that the boards' times add up to it.
        marks = [0, *(total - total % step_ms for total in accumulate(seat.times_ms))]
        times = [(later - earlier) / 1000 for earlier, later in pairwise(marks)]
        result: list[workbooks.Cell] = [rank, seat.solved, marks[-1] / 1000] if seat.solved else ["", 0, ""]
        rows.append([seat.shown_name, *result, *times, *[""] * (race.board_count - seat.solved)])
    return rows
