"""Players' reports on curated boards, and the queue in which editors review them."""

from collections.abc import Container
from datetime import datetime

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import Player
from play.saves.models import Solve
from puzzles.engine.code import digest
from puzzles.models import Board, State

from .figures import ODD_RATIO
from .models import BoardPlay, BoardToReview, Report

MAX_NOTE = 1000
_ODD = Q(ratio__gte=ODD_RATIO) | Q(ratio__lte=1 / ODD_RATIO)


class NotReportable(Exception):
    pass


@transaction.atomic
def file(player: Player, code: str, complaint: str, note: str, now: datetime) -> None:
    """Store a report. A second on the same board replaces the first, so one player counts once."""
    key = digest(code)
    board = Board.objects.public(now.date()).filter(digest=key).first()
    if not board or not Solve.objects.filter(player=player, digest=key).exists():
        raise NotReportable(_("You can report a daily, catalog or library board once you have solved it."))
    fields = {"complaint": complaint, "note": note, "created": now, "is_open": True}
    Report.objects.update_or_create(player=player, board=board, defaults=fields)


def open_reports() -> QuerySet[Report]:
    return Report.objects.filter(is_open=True)


def queue() -> QuerySet[Board]:
    """The boards with an open report, and those not retired with a failed proof or times far from their kind's."""
    odd = BoardPlay.objects.filter(_ODD, reviewed=False)
    doubted = (Q(pk__in=odd.values("board")) | ~Q(fault="")) & ~Q(state=State.RETIRED)
    return BoardToReview.objects.filter(Q(pk__in=open_reports().values("board")) | doubted)


def has_odd_times(board: Board) -> bool:
    """Say whether the board's times are far from its kind's, and no editor has accepted that."""
    play = getattr(board, "play", None)
    return bool(play and not play.reviewed and play.ratio is not None and not 1 / ODD_RATIO < play.ratio < ODD_RATIO)


def stamp(report: Report) -> str:
    """Name a report as it now reads. Filed again, it has another stamp."""
    return digest(f"{report.pk} {report.created.timestamp()} {report.complaint} {report.note}")


def close(board: Board) -> None:
    Report.objects.filter(board=board).update(is_open=False)
    accept_times(board)


def close_stamped(board: Board, stamps: Container[str]) -> int:
    """Close only the reports that an editor has read, and count them."""
    read = [report for report in board.reports.still_open() if stamp(report) in stamps]
    # Its player may file one again at this very moment.
    return sum(Report.objects.filter(pk=report.pk, created=report.created).update(is_open=False) for report in read)


def accept_times(board: Board) -> bool:
    return bool(BoardPlay.objects.filter(_ODD, board=board, reviewed=False).update(reviewed=True))
