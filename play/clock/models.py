import uuid

from django.db import models

from accounts.models import Player
from puzzles.models import GAME_CHOICES


class Pace(models.TextChoices):
    STANDARD = "standard"
    RELAXED = "relaxed"


class Ending(models.TextChoices):
    TIME = "time"
    QUIT = "quit"


class ClockRun(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    player = models.ForeignKey(Player, on_delete=models.CASCADE)
    game = models.CharField(max_length=8, choices=GAME_CHOICES, default="patches", db_default="patches")
    pace = models.CharField(max_length=8, choices=Pace.choices)
    rules_version = models.PositiveSmallIntegerField()
    started = models.DateTimeField()
    deadline = models.DateTimeField()
    ending = models.CharField(
        max_length=4, blank=True, default="", db_default="", choices=Ending.choices, help_text="Once seen."
    )
    number = models.PositiveIntegerField(default=1, help_text="Of the board in play.")

    def __str__(self) -> str:
        return f"Run {self.id}"


class ClockBoard(models.Model):
    run = models.ForeignKey(ClockRun, on_delete=models.CASCADE, related_name="boards", db_index=False)
    number = models.PositiveIntegerField()
    code = models.TextField()
    fingerprint = models.CharField(max_length=32, default="", db_default="", db_index=True)
    difficulty = models.CharField(max_length=8)
    score = models.PositiveIntegerField()
    title_key = models.CharField(max_length=64, blank=True, default="", db_default="")
    dealt = models.DateTimeField()
    solved = models.DateTimeField(null=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["run", "number"], name="one_board_per_turn")]

    def __str__(self) -> str:
        return f"Board {self.number} of run {self.run_id}"
