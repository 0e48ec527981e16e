"""A player's credits, in the download. Only an account has any, and they go with it by themselves."""

from datetime import datetime

from accounts.models import Player
from play.personal_data.sections import fields_of
from puzzles.engine.board import Game

from .models import StreakCredit
from .queries import streak_of


def summary(player: Player, now: datetime) -> dict[str, int]:
    return {"streak": max(streak_of(player, now.date(), game=game, now=now).current for game in Game)}


SECTIONS = {"streak_credits": fields_of(StreakCredit, "date", "game", "reason", order="-date")}
