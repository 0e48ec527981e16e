"""Background work about players. Each task may be repeated, skipped or overlapped."""

from contextlib import suppress

from celery import shared_task
from django.core.management import call_command
from django.utils import timezone

from accounts import deletion
from puzzles.background import recorded
from puzzles.engine.budget import Budget, OutOfBudget

from .feedback import figures
from .races import forgetting
from .saves import early_solves
from .timed_runs import runs


@shared_task
@recorded
def summarise_play() -> None:
    with suppress(OutOfBudget):
        early_solves.credit_all_due(timezone.now(), Budget(10))
    figures.summarise(Budget(20))


@shared_task
@recorded
def clean_up() -> None:
    runs.forget_old_guests(timezone.now())
    forgetting.forget_old(timezone.now())
    call_command("clearsessions")


@shared_task
@recorded
def erase_accounts() -> None:
    deletion.erase_closed(50)
