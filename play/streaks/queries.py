"""A player's streak, read from their solves and credits. Nothing is cached, so nothing needs rebuilding."""

from datetime import date, datetime, timedelta
from typing import NamedTuple

from django.db.models import Q, QuerySet

from accounts.models import Player
from play.saves.models import Save, Solve
from play.saves.outlines import outline_of
from puzzles.days import is_on_time, release_of
from puzzles.engine.board import Game
from puzzles.models import Daily

from . import counting
from .models import BOTH, StreakCredit


class Credits(NamedTuple):
    credited: set[date]
    forgiven: set[date]


def credits_of(player: Player | None, *, game: Game) -> Credits:
    return credits_by_game(player)[game]


def credits_by_game(player: Player | None) -> dict[Game, Credits]:
    credits = {game: Credits(set(), set()) for game in Game}
    for day, owner, name in StreakCredit.objects.filter(Q(player=None) | Q(player=player)).values_list(
        "date", "player", "game"
    ):
        for game in Game:
            if name in (game, BOTH):
                (credits[game].credited if owner else credits[game].forgiven).add(day)
    return credits


def daily_solves(game: Game) -> QuerySet[Solve]:
    """A solve has its daily's day, and its board's place in the calendar says which of that day's two it is."""
    others = Daily.objects.exclude(game=game).values("board__digest")
    return Solve.objects.filter(daily_date__isnull=False).exclude(digest__in=others)


def dailies_of(player: Player, *, game: Game) -> dict[date, bool]:
    """Say, for each daily that the player has solved, whether it was on time."""
    rows = daily_solves(game).filter(player=player).values_list("daily_date", "on_time")
    return {day: on_time for day, on_time in rows if day}


def savable_day(player: Player, today: date, now: datetime, *, game: Game) -> date | None:
    """Yesterday, while its daily can still be finished on time. Until then it breaks no streak."""
    day = today - timedelta(1)
    if now.date() != today or not is_on_time(day, release_of(day), now):
        return None
    board = Daily.objects.filter(game=game, date=day).values("board__digest")
    rounds = list(Save.objects.filter(player=player, digest__in=board).values_list("data", flat=True)[:2])
    # A later round with no solve before it follows Show solution.
    if len(rounds) != 1 or Solve.objects.filter(player=player, digest__in=board).exists():
        return None
    outline = outline_of(rounds[0])
    was_begun = outline.opened < release_of(today).timestamp() * 1000
    return day if was_begun and outline.revealed_at is None else None


def streak_of(player: Player, today: date, *, game: Game, now: datetime) -> counting.Streak:
    solved = {day for day, on_time in dailies_of(player, game=game).items() if on_time}
    credited, forgiven = credits_of(player, game=game)
    if savable := savable_day(player, today, now, game=game):
        forgiven.add(savable)
    return counting.count(solved, credited, forgiven, today)
