"""Players' reports on curated boards."""

from datetime import datetime

from django.db import transaction

from accounts.models import User
from puzzles.engine.code import digest
from puzzles.models import Board

from .models import Report, Solve

MAX_NOTE = 1000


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
