"""A player's streak, read from their solves and credits. Nothing is cached, so nothing needs rebuilding."""

from datetime import date
from typing import Any, NamedTuple

from django.db.models import QuerySet

from accounts.models import Player
from frontend.database import read
from play.saves.models import Solve
from puzzles.engine.board import Game
from puzzles.models import Daily

from . import counting
from .models import BOTH


class Credits(NamedTuple):
    credited: set[date]
    forgiven: set[date]


def credits_of(player: Player | None, *, game: Game) -> Credits:
    return credits_by_game(player)[game]


def credits_by_game(player: Player | None) -> dict[Game, Credits]:
    credits = {game: Credits(set(), set()) for game in Game}
    statement = "SELECT date, player_id, game FROM play_streakcredit WHERE player_id IS NULL OR player_id = %s"
    for day, owner, name in read(statement, [player and player.pk]):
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


def streak_of(player: Player, newest: date, *, game: Game) -> counting.Streak:
    solved = {day for day, on_time in dailies_of(player, game=game).items() if on_time}
    return counting.count(solved, *credits_of(player, game=game), newest)


def brought_by(player: Player | None) -> dict[str, dict[str, Any]]:
    rows = read("SELECT game, days, since FROM play_broughtstreak WHERE player_id = %s", [player.pk]) if player else []
    return {game: {"days": days, "since": since} for game, days, since in rows}
