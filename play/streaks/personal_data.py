"""A player's credits, and the streaks that they brought. They go with the player by themselves."""

from collections.abc import Iterator
from datetime import datetime

from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from play.personal_data.moving import move_rows
from play.personal_data.sections import About, fields_of
from puzzles.engine.board import Game

from .models import BroughtStreak, StreakCredit
from .queries import streak_of


def merge(guest: Player, heir: Player) -> Iterator[object]:
    return move_rows(BroughtStreak, guest, heir, "game")


def summary(player: Player, now: datetime) -> dict[str, int]:
    return {"streak": max(streak_of(player, now.date(), game=game).current for game in Game)}


_ABOUT = About(_("Days that were credited to your streak, and a streak that you brought along."))
SECTIONS = {
    "streak_credits": fields_of(StreakCredit, "date", "game", "reason", order="-date", about=_ABOUT),
    "brought_streaks": fields_of(BroughtStreak, "game", "days", "since", about=_ABOUT),
}
