"""The figures on the admin's first page."""

from datetime import timedelta
from typing import Any

from django import template
from django.conf import settings
from django.db.models import Count
from django.utils import timezone

from play.feedback import reports
from play.saves.models import Solve
from puzzles import dailies, pools
from puzzles.days import release_of
from puzzles.engine.board import Game
from puzzles.engine.grading import DIFFICULTIES
from puzzles.models import Board, State, TaskRun

register = template.Library()

_DAYS = 14
_QUIET = timedelta(minutes=5)


@register.inclusion_tag("dashboard/dashboard.html")
def dashboard() -> dict[str, Any]:
    levels: dict[str, list[int]] = {}
    for recipe, level in pools.levels().items():
        levels.setdefault(f"{recipe.game.title()} {recipe.width}×{recipe.height}", []).append(level)
    tasks = list(TaskRun.objects.order_by("name"))
    return {
        "days_ahead": dailies.days_in_stock(game=Game.PATCHES, as_of=dailies.today()),
        "shikaku_days_ahead": dailies.days_in_stock(game=Game.SHIKAKU, as_of=dailies.today()),
        "archive_gaps": sum(len(dailies.archive_gaps(game=game, as_of=dailies.today())) for game in Game),
        "open_reports": reports.open_reports().count(),
        "to_review": reports.queue().count(),
        "drafts": Board.objects.filter(state=State.DRAFT).count(),
        "offered": Board.objects.filter(state=State.DRAFT, offers__is_repeat=False).count(),
        "difficulties": DIFFICULTIES,
        "levels": levels.items(),
        "pool_size": settings.POOL_SIZE,
        "giant_pool_size": min(map(pools.capacity, pools.OFFERS.values())),
        "tasks": [(task.name.replace("_", " "), task) for task in tasks],
        "workers_quiet": not any(timezone.now() - task.ended < _QUIET for task in tasks),
        "days": [_day(ago) for ago in range(_DAYS)],
    }


def _day(ago: int) -> dict[str, Any]:
    start = release_of(dailies.today() - timedelta(ago))
    solves = Solve.objects.filter(finished__gte=start, finished__lt=start + timedelta(1))
    return {"day": start.date(), **solves.aggregate(solves=Count("pk"), players=Count("player", distinct=True))}
