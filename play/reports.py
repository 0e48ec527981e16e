"""Players' reports on curated boards, and the queue in which editors review them."""

from datetime import datetime

from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.models import User
from puzzles.engine.code import digest
from puzzles.models import Board, State

from .figures import ODD_RATIO
from .models import BoardPlay, BoardToReview, Report, Solve

MAX_NOTE = 1000
_ODD = Q(ratio__gte=ODD_RATIO) | Q(ratio__lte=1 / ODD_RATIO)


class NotReportable(Exception):
    pass


@transaction.atomic
def file(user: User, code: str, complaint: str, note: str, now: datetime) -> None:
    """Store a report. A second on the same board replaces the first, so one player counts once."""
    key = digest(code)
    board = Board.objects.public(now.date()).filter(digest=key).first()
    if not board or not Solve.objects.filter(user=user, digest=key).exists():
        raise NotReportable("You can report a daily, catalog or library board once you have solved it.")
    fields = {"complaint": complaint, "note": note, "created": now, "is_open": True}
    Report.objects.update_or_create(user=user, board=board, defaults=fields)


def open_reports() -> QuerySet[Report]:
    return Report.objects.filter(is_open=True, board__state=State.PUBLISHED)


def queue() -> QuerySet[Board]:
    """The boards with an open report, a failed proof, or times far from their kind's. Retiring one takes it out."""
    odd = BoardPlay.objects.filter(_ODD, reviewed=False)
    doubted = Q(pk__in=open_reports().values("board")) | Q(pk__in=odd.values("board")) | ~Q(fault="")
    return BoardToReview.objects.filter(doubted).exclude(state=State.RETIRED)


def close(board: Board) -> None:
    Report.objects.filter(board=board).update(is_open=False)
    BoardPlay.objects.filter(_ODD, board=board).update(reviewed=True)
