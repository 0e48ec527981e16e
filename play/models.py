import uuid
from typing import ClassVar

from django.conf import settings
from django.db import models
from django.utils import timezone

from puzzles.models import Board


class Epoch(models.Model):
    """One row, whose name changes on a restore, so that devices know to upload everything again."""

    name = models.UUIDField(default=uuid.uuid4)

    def __str__(self) -> str:
        return str(self.name)


class ChangeCounter(models.Model):
    """Numbers one player's changes. Raising it also locks out that player's other syncs until the commit."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, primary_key=True, on_delete=models.CASCADE)
    last = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return str(self.last)


class Save(models.Model):
    """One round of one board. It names the board by its code, so it can never be orphaned."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, db_index=False)
    digest = models.CharField(max_length=32)
    round = models.PositiveIntegerField()
    data = models.JSONField()
    size = models.PositiveIntegerField(help_text="Of the data, in bytes.")
    started = models.BooleanField()
    on_time = models.BooleanField(help_text="Whether the board counted for the streak, as of this change.")
    change = models.BigIntegerField()
    changed = models.DateTimeField(db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "digest", "round"], name="one_save_per_round")]
        indexes = [models.Index(fields=["user", "change"]), models.Index(fields=["digest"])]

    def __str__(self) -> str:
        return f"Round {self.round} of {self.digest}"


class Solve(models.Model):
    """A player's earliest believed finish of a board, worked out from their saves."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, db_index=False)
    digest = models.CharField(max_length=32)
    code = models.TextField()
    daily_date = models.DateField(null=True)
    begun = models.DateTimeField()
    finished = models.DateTimeField(db_index=True)
    elapsed_ms = models.BigIntegerField()
    hints = models.PositiveIntegerField()
    revealed = models.BooleanField(help_text="The solution had been shown before.")
    on_time = models.BooleanField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "digest"], name="one_solve_per_board")]
        indexes = [models.Index(fields=["digest", "elapsed_ms"], name="solves_by_time")]

    def __str__(self) -> str:
        return f"Solve of {self.digest}"


class StreakCredit(models.Model):
    date = models.DateField(help_text="The day counts as solved on time.")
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
            models.UniqueConstraint(fields=["user", "date"], name="one_credit_per_player_and_day"),
            models.UniqueConstraint(
                fields=["date"],
                condition=models.Q(user=None),
                name="one_credit_for_everyone_per_day",
                violation_error_message="That day has been forgiven for everyone already.",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.date} for {'one player' if self.user_id else 'everyone'}"


class Pace(models.TextChoices):
    STANDARD = "standard"
    RELAXED = "relaxed"


class ClockRun(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, null=True, on_delete=models.CASCADE)
    guest = models.UUIDField(null=True, db_index=True)
    pace = models.CharField(max_length=8, choices=Pace.choices)
    rules_version = models.PositiveSmallIntegerField()
    started = models.DateTimeField()
    deadline = models.DateTimeField()
    number = models.PositiveIntegerField(default=1, help_text="Of the board in play.")

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(user=None, guest__isnull=False) | models.Q(user__isnull=False, guest=None),
                name="one_owner_per_run",
            )
        ]

    def __str__(self) -> str:
        return f"Run {self.id}"


class ClockBoard(models.Model):
    run = models.ForeignKey(ClockRun, on_delete=models.CASCADE, related_name="boards", db_index=False)
    number = models.PositiveIntegerField()
    code = models.TextField()
    difficulty = models.CharField(max_length=8)
    score = models.PositiveIntegerField()
    dealt = models.DateTimeField()
    solved = models.DateTimeField(null=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["run", "number"], name="one_board_per_turn")]

    def __str__(self) -> str:
        return f"Board {self.number} of run {self.run_id}"


class Complaint(models.TextChoices):
    TOO_EASY = "too_easy", "Too easy"
    TOO_HARD = "too_hard", "Too hard"
    FAULTY = "faulty"


class ReportManager(models.Manager["Report"]):
    def still_open(self) -> models.QuerySet["Report"]:
        return self.filter(is_open=True)


class Report(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, db_index=False)
    board = models.ForeignKey(Board, on_delete=models.PROTECT, related_name="reports")
    complaint = models.CharField(max_length=8, choices=Complaint.choices)
    note = models.TextField(blank=True)
    created = models.DateTimeField(default=timezone.now)
    is_open = models.BooleanField("open", default=True, db_index=True)

    objects: ClassVar[ReportManager] = ReportManager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "board"], name="one_report_per_player")]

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
