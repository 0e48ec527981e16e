from typing import Any

from django.core.cache import cache
from django.dispatch import receiver

from play import events
from play.saves.models import Solve

from .api import times_key


@receiver(events.solved)
def forget_empty_histograms(solves: list[Solve], **_event: Any) -> None:
    """Whoever makes a daily's tenth solve should see its histogram. One that has bars may be a little behind."""
    keys = [times_key(solve.digest) for solve in solves if solve.daily_date][:2]
    if empty := [key for key, times in cache.get_many(keys).items() if not times["bars"]] if keys else []:
        cache.delete_many(empty)
