from django.db import models

from accounts.models import Player
from puzzles.engine.board import Game
from puzzles.models import GAME_CHOICES

BOTH = "both"


class StreakCredit(models.Model):
    date = models.DateField(help_text="The day counts as solved on time.")
    game = models.CharField(
        "daily",
        max_length=8,
        choices=[*GAME_CHOICES, (BOTH, "Both")],
        default=Game.PATCHES.value,
        db_default=Game.PATCHES.value,
    )
    player = models.ForeignKey(
        Player,
        null=True,
        blank=True,
        on_delete=models.CASCADE,
        help_text="Leave it empty to forgive the day for everyone, guests included.",
    )
    reason = models.CharField(max_length=200)

    class Meta:
        ordering = ["-date"]
        constraints = [
            models.UniqueConstraint(fields=["player", "date", "game"], name="one_credit_per_player_and_daily"),
            models.UniqueConstraint(
                fields=["date", "game"],
                condition=models.Q(player=None),
                name="one_credit_for_everyone_per_daily",
                violation_error_message="That day has been forgiven for everyone already.",
            ),
        ]

    def __str__(self) -> str:
        whom = f"player {self.player_id}" if self.player_id else "everyone"
        return f"{self.date}, {self.get_game_display()}, for {whom}"


class BroughtStreak(models.Model):
    """A streak that a player says they have elsewhere. Only they see it, and it counts for nothing."""

    player = models.ForeignKey(Player, on_delete=models.CASCADE, db_index=False)
    game = models.CharField(max_length=8, choices=GAME_CHOICES)
    days = models.PositiveSmallIntegerField()
    since = models.DateField(help_text="It shows while the streak here that holds this day is unbroken.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "game"], name="one_brought_streak_per_game")]

    def __str__(self) -> str:
        return f"{self.days} days brought along"
