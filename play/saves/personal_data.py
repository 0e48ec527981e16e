"""Erasing a deleted account's saves, which may be 200,000 rows or 250 MB."""

from collections.abc import Iterator
from typing import Any

from django.db.models import OuterRef, Subquery

from accounts.models import User
from play.personal_data.sections import Section, in_pages
from puzzles.models import Daily

from . import news
from .models import ChangeCounter, Save, Solve

_ROWS, _BYTES = 100, 1_000_000


def stop_syncs(user: User) -> Iterator[object]:
    """A sync writes only by raising the counter, and makes no new one for a deleted account."""
    yield ChangeCounter.objects.filter(user=user).delete()


def erase_saves(user: User) -> Iterator[object]:
    while rows := list(Save.objects.filter(user=user).values_list("pk", "size")[:_ROWS]):
        count = max(1, _BYTES // max(1, *(size for _, size in rows)))
        yield Save.objects.filter(pk__in=[key for key, _ in rows[:count]]).delete()


def _saves(user: User) -> Iterator[list[Any]]:
    """They are laid out as in a guest's export, so the stats page can import this file too."""
    page = news.Page([], 0, more=True)
    while page.more:
        page = news.after(user, page.until)
        yield [row.save for row in page.rows]


def _solves(user: User) -> Iterator[list[Any]]:
    # Matching the day too keeps quiet about a board that is a daily still to come.
    daily = Daily.objects.filter(board__digest=OuterRef("digest"), date=OuterRef("daily_date"))
    for page in in_pages(Solve, user, "finished"):
        yield list(page.values(*_SOLVE, daily_game=Subquery(daily.values("game"))))


_SOLVE = ("code", "daily_date", "begun", "finished", "elapsed_ms", "hints", "checks", "revealed", "on_time")


SECTIONS = {"saves": Section((Save,), _saves), "solves": Section((Solve,), _solves)}
LEFT_OUT = {ChangeCounter: "It only numbers the saves."}
