"""A player's credits, in the download. They go with the account by themselves."""

from play.personal_data.sections import fields_of

from .models import StreakCredit

SECTIONS = {"streak_credits": fields_of(StreakCredit, "date", "game", "reason", order="-date")}
