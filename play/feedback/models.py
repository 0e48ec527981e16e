from typing import ClassVar

from django.db import models
from django.utils import timezone

from accounts.models import Player
from puzzles.models import Board


class Complaint(models.TextChoices):
    TOO_EASY = "too_easy", "Too easy"
    TOO_HARD = "too_hard", "Too hard"
    FAULTY = "faulty"


class ReportManager(models.Manager["Report"]):
    def still_open(self) -> models.QuerySet["Report"]:
        return self.filter(is_open=True)


class Report(models.Model):
    player = models.ForeignKey(Player, on_delete=models.CASCADE, db_index=False)
    board = models.ForeignKey(Board, on_delete=models.PROTECT, related_name="reports")
    complaint = models.CharField(max_length=8, choices=Complaint.choices)
    note = models.TextField(blank=True)
    created = models.DateTimeField(default=timezone.now)
    is_open = models.BooleanField("open", default=True, db_index=True)

    objects: ClassVar[ReportManager] = ReportManager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "board"], name="one_report_per_player")]

    def __str__(self) -> str:
        return f"Report {self.pk} on board {self.board_id}"


class BoardPlay(models.Model):
    """How a curated board plays. A task keeps it up to date, so that lists never count solves."""

    board = models.OneToOneField(Board, primary_key=True, on_delete=models.CASCADE, related_name="play")
    starts = models.PositiveIntegerField()
    solves = models.PositiveIntegerField()
    median_seconds = models.PositiveIntegerField(null=True)
    mean_hints = models.FloatField(null=True)
    ratio = models.FloatField(
        "time against its kind", null=True, help_text="Its median time over that of boards of its kind."
    )
    reviewed = models.BooleanField(default=False, help_text="An editor has seen its odd times and kept it.")
    updated = models.DateTimeField(db_index=True)

    class Meta:
        verbose_name = "played board"
        verbose_name_plural = "how boards play"

    def __str__(self) -> str:
        return f"Board {self.board_id}"

    @property
    def share_solved(self) -> float:
        return self.solves / max(1, self.starts)

    @property
    def median_time(self) -> str:
        return "" if self.median_seconds is None else "{}:{:02}".format(*divmod(self.median_seconds, 60))


class BoardToReview(Board):
    class Meta:
        proxy = True
        verbose_name_plural = "review queue"
