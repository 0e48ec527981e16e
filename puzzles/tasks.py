"""Background work. Each task makes true what the database asks for, so it may be repeated, skipped or overlapped."""

import logging
from contextlib import suppress
from datetime import timedelta
from random import SystemRandom
from typing import Any

from celery import shared_task
from django.conf import settings
from django.utils import timezone

from . import dailies, intake, orders, pools
from .background import nudge, recorded
from .engine.budget import Budget, OutOfBudget
from .models import Board

_SECONDS = 10
_WALL_SECONDS = 30  # With the board in hand finished, a task still ends within CELERY_TASK_TIME_LIMIT.
_PROOFS_EACH_RUN = 500
logger = logging.getLogger(__name__)


@shared_task
@recorded
def stock_pools() -> None:
    """The emptiest come first, but giants come last, so that they never keep the others waiting."""
    levels = pools.levels()
    for key, recipe in sorted(pools.OFFERS.items(), key=lambda offer: (pools.is_giant(offer[1]), levels[offer[1]])):
        if levels[recipe] < pools.capacity(recipe):
            _hand_over(top_up, *key)


@shared_task
@recorded
def top_up(game: str, width: int, height: int, difficulty: str) -> None:
    pools.top_up(pools.OFFERS[game, width, height, difficulty], SystemRandom(), _budget())


@shared_task
@recorded
def sweep_orders() -> None:
    for order_id in list(orders.unfinished().values_list("pk", flat=True)):
        _hand_over(fill_order, order_id)


@shared_task
@recorded
def fill_order(order_id: int) -> None:
    orders.fill(order_id, SystemRandom(), _budget())


@shared_task
@recorded
def schedule_dailies() -> None:
    """Make the days to come, and then as much of the archive as one run has time for."""
    if dailies.fill_all(SystemRandom(), _budget(), as_of=dailies.today()):
        nudge("puzzles.tasks.schedule_dailies")  # Workers go on after what is queued. A laptop waits for the next run.


@shared_task
@recorded
def verify_boards() -> None:
    """Prove again those boards whose last proof is a week old."""
    now = timezone.now()
    due = Board.objects.filter(verified__lte=now - timedelta(days=7)).order_by("verified")
    budget = _budget()
    with suppress(OutOfBudget):
        for board in due[:_PROOFS_EACH_RUN]:
            for failed in intake.verify([board], now):
                logger.error("%s failed its proof: %s", failed, failed.fault)
            budget.check()


def _budget() -> Budget:
    return Budget(_SECONDS, wall_seconds=_WALL_SECONDS)


def _hand_over(task: Any, *args: object) -> None:
    """Spread work over the workers, or do it here where there are none."""
    if settings.REDIS_URL:
        nudge(task.name, *args)
    else:
        task(*args)
