"""The figures on the admin's first page."""

from datetime import timedelta
from typing import Any

from django import template
from django.conf import settings
from django.utils import timezone

from play.embed.models import EmbeddedDay
from play.feedback import reports
from puzzles import dailies, pools
from puzzles.engine.board import Game
from puzzles.engine.grading import DIFFICULTIES
from puzzles.models import Board, State, TaskRun

from . import counts, first_run
from .models import DayCounts

register = template.Library()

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
    }


@register.inclusion_tag("dashboard/counts.html")
def player_counts() -> dict[str, Any]:
    if counts.is_cheap():
        counts.refresh(timezone.now(), 1)
    shown = counts.days_up_to(today := dailies.today())
    embedded = EmbeddedDay.objects.in_bulk(shown)
    rows = DayCounts.objects.filter(date__in=shown).order_by("-date").values()
    days: list[dict[str, Any]] = [
        {**day, "returning": day["players"] - day["new"], "embedded": embedded.get(day["date"])} for day in rows
    ]

    def share(part: str, whole: str, words: str, after: int = -1) -> tuple[int, int, str]:
        """A day counts once the day on which its players could come back is over."""
        ripe = [day for day in days if (today - day["date"]).days > after]
        return sum(day[part] for day in ripe), sum(day[whole] for day in ripe), words

    return {
        "days": days,
        "most": max((day["players"] for day in days), default=0),
        "shares": [
            share("back_after_one", "new", "of new players came back the next day", 1),
            share("back_after_seven", "new", "came back on the seventh", 7),
            share("dailies_solved", "dailies_started", "of started dailies were finished"),
        ],
        "embedded": {name: sum(getattr(day, name) for day in embedded.values()) for name in ("started", "solved")},
    }


@register.inclusion_tag("dashboard/first_run.html")
def first_run_list() -> dict[str, Any]:
    return {"lacks": list(first_run.lacks())}
