"""Background work about players. Each task may be repeated, skipped or overlapped."""

from celery import shared_task
from django.core.management import call_command
from django.utils import timezone

from accounts import deletion
from puzzles.background import recorded
from puzzles.engine.budget import Budget

from . import features
from .par import learning
from .reminders import sending


@shared_task
@recorded
def summarise_play() -> None:
    for summarise in features.gather("tasks", "summarise"):
        summarise(timezone.now())


@shared_task
@recorded
def clean_up() -> None:
    for clean in features.gather("tasks", "clean_up"):
        clean(timezone.now())
    call_command("clearsessions")


@shared_task
@recorded
def erase_players() -> None:
    deletion.erase_closed(50)


@shared_task
@recorded
def send_reminders() -> None:
    sending.send_due(50)


@shared_task
@recorded
def fit_par() -> None:
    learning.learn(Budget(10, wall_seconds=30))
