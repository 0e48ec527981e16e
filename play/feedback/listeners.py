"""What the editors' work means for reports."""

from typing import Any

from django.dispatch import receiver

from puzzles.catalog import replaced
from puzzles.models import Board

from .reports import close


@receiver(replaced)
def close_replaced(board: Board, **kwargs: Any) -> None:
    close(board)
