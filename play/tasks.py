"""Background work about players. Each task may be repeated, skipped or overlapped."""

from celery import shared_task
from django.core.management import call_command
from django.utils import timezone

from puzzles.background import recorded
from puzzles.engine.budget import Budget

from .feedback import figures
from .timed_runs import runs


@shared_task
@recorded
def summarise_play() -> None:
    figures.summarise(Budget(20))


@shared_task
@recorded
def clean_up() -> None:
    runs.forget_old_guests(timezone.now())
    call_command("clearsessions")
