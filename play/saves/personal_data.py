"""A player's saves, which may be 200,000 rows or 250 MB."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from django.db.models import Exists, OuterRef, Subquery, Sum
from django.utils.translation import gettext_lazy as _

from accounts.models import Kind, Player
from play.guest_limits import ROW_BYTES
from play.personal_data.sections import About, Section, in_pages
from puzzles.models import Daily

from . import news
from .models import ChangeCounter, Save, Solve

_ROWS, _BYTES = 100, 1_000_000


def stop_syncs(player: Player) -> Iterator[object]:
    """A sync writes only by raising the counter, and makes no new one for a closed player."""
    yield ChangeCounter.objects.filter(player=player).delete()


def erase_saves(player: Player) -> Iterator[object]:
    while rows := list(Save.objects.filter(player=player).values_list("pk", "size")[:_ROWS]):
        count = max(1, _BYTES // max(1, *(size for _, size in rows)))
        yield Save.objects.filter(pk__in=[key for key, _ in rows[:count]]).delete()


def summary(player: Player, now: datetime) -> dict[str, int]:
    return {"boards": Save.objects.filter(player=player, started=True).values("digest").distinct().count()}


def guest_bytes() -> int:
    sums = ChangeCounter.objects.filter(player__kind=Kind.GUEST).aggregate(size=Sum("bytes"), rounds=Sum("rounds"))
    return int((sums["size"] or 0) + (sums["rounds"] or 0) * ROW_BYTES)


def _saves(player: Player) -> Iterator[list[Any]]:
    """They are laid out as in a guest's export, so You can import this file too."""
    page = news.Page([], 0, more=True)
    while page.more:
        page = news.after(player, page.until)
        yield [row.save for row in page.rows]


def _solves(player: Player) -> Iterator[list[Any]]:
    # Matching the day too keeps quiet about a board that is a daily still to come.
    daily = Daily.objects.filter(board__digest=OuterRef("digest"), date=OuterRef("daily_date"))
    for page in in_pages(Solve, player, "finished"):
        yield list(page.values(*_SOLVE, daily_game=Subquery(daily.values("game"))))


_SOLVE = ("code", "daily_date", "begun", "finished", "elapsed_ms", "hints", "checks", "revealed", "on_time")


WORTH_KEEPING = Exists(Solve.objects.filter(player=OuterRef("pk"))[1:])
_ABOUT = About(
    _(
        "Your moves, times and hints on each board. Streaks and your rating are worked out from them, and "
        "they help to set par."
    )
)
SECTIONS = {"saves": Section((Save,), _saves, about=_ABOUT), "solves": Section((Solve,), _solves, about=_ABOUT)}
LEFT_OUT = {ChangeCounter: "It only numbers the saves."}
