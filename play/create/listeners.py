"""What the editors' work means for offers."""

from typing import Any

from django.db.models import Q
from django.dispatch import receiver

from puzzles import intake
from puzzles.models import Board

from .models import Offer


@receiver(intake.copied)
def note_copy(source: Board, copy: Board, **signal: Any) -> None:
    """An editor's new draft of an offered board is still its setter's."""
    for made in Offer.objects.filter(Q(board=source, is_repeat=False) | Q(copies=source)).distinct():
        made.copies.add(copy)
