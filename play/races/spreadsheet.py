"""A race's results as CSV, for its host."""

import csv
import io
import unicodedata
from datetime import datetime

import regex
from django.utils.translation import gettext as _

from play.timed_runs.runs import Owner

from . import seats, standings
from .models import OPENER, Race
from .refusals import NotHost, NotOver

_MONTH = "jan|feb|m[aä]r|a[pb]r|ma[yi]|jun|jul|aug|ago|sep|o[ck]t|nov|de[cz]|dic|ene"
# A spreadsheet would take these for a formula, a number, a date or a truth value.
_NOT_PLAIN_TEXT = regex.compile(
    rf"[^\p{{L}}\p{{Extended_Pictographic}}]|(?:{_MONTH})\p{{L}}*[\W\d]*\d$|(?:true|false|wahr|falsch|verdadero|falso)$",
    regex.IGNORECASE,
)


def write(race: Race, owner: Owner, now: datetime) -> str:
    """The nickname comes first, so that its quotes hold even where a spreadsheet splits lines at semicolons."""
    if not (seat := seats.find(race, owner)) or seat.number not in (race.host, OPENER):
        raise NotHost
    if not race.is_over(now):
        raise NotOver
    file = io.StringIO()
    file.write("\ufeff")  # Without it, Excel does not read UTF-8.
    rows = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    each_board = [_("Board %(number)s (seconds)") % {"number": n} for n in range(1, race.board_count + 1)]
    rows.writerow([_("Nickname"), _("Rank"), _("Boards solved"), _("Time (seconds)"), *each_board])
    for rank, player in standings.ranked(seats.players(race)):
        total = player.elapsed_ms / 1000 if player.solved else ""
        times = [time / 1000 for time in player.times_ms] + [""] * (race.board_count - player.solved)
        rows.writerow([as_text(player.nickname), rank if player.solved else "", player.solved, total, *times])
    return file.getvalue()


def as_text(nickname: str) -> str:
    return f"'{nickname}" if _NOT_PLAIN_TEXT.match(unicodedata.normalize("NFKC", nickname)) else nickname
