from django.conf import settings
from django.db import models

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
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        null=True,
        blank=True,
        on_delete=models.CASCADE,
        verbose_name="player",
        help_text="Leave it empty to forgive the day for everyone, guests included.",
    )
    reason = models.CharField(max_length=200)

    class Meta:
        ordering = ["-date"]
        constraints = [
            models.UniqueConstraint(fields=["user", "date", "game"], name="one_credit_per_player_and_daily"),
            models.UniqueConstraint(
                fields=["date", "game"],
                condition=models.Q(user=None),
                name="one_credit_for_everyone_per_daily",
                violation_error_message="That day has been forgiven for everyone already.",
            ),
        ]

    def __str__(self) -> str:
        return (
            f"{self.date}, {self.get_game_display()}, for {f'account {self.user_id}' if self.user_id else 'everyone'}"
        )
