from django.db import models

from accounts.models import Player


class PracticeLevel(models.Model):
    player = models.ForeignKey(Player, on_delete=models.CASCADE, db_index=False)
    game = models.CharField(max_length=8)
    technique = models.CharField(max_length=16)
    level = models.PositiveSmallIntegerField()
    run = models.SmallIntegerField(help_text="Finds in a row, or below zero, misses in a row.")
    at = models.BigIntegerField(help_text="When it was reached, in milliseconds. The latest stands.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "game", "technique"], name="one_level_per_technique")]

    def __str__(self) -> str:
        return f"{self.game} {self.technique} {self.level}"
