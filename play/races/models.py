from datetime import datetime, timedelta

from django.conf import settings
from django.db import models

from play.groups.models import Group
from play.nicknames import MAX_CODE_POINTS
from puzzles.models import GAME_CHOICES

OPENER = 1
"""The seat of whoever opened the race, in its rematches too."""
HOST_GONE_AFTER = timedelta(seconds=45)


class RaceState(models.TextChoices):
    WAITING = "waiting"
    STARTING = "starting"
    RUNNING = "running"
    OVER = "over"


class Race(models.Model):
    """Its state follows from its times, so nothing has to run for it to start or end."""

    code = models.CharField(max_length=8, unique=True)
    key = models.UUIDField(null=True, unique=True, help_text="Names the form that asked for it.")
    game = models.CharField(max_length=8, choices=GAME_CHOICES)
    difficulty = models.CharField(max_length=8, blank=True, help_text="Empty if the boards were named, or follow such.")
    board_count = models.PositiveSmallIntegerField()
    minutes = models.PositiveSmallIntegerField()
    group = models.ForeignKey(Group, null=True, on_delete=models.SET_NULL, related_name="races")
    created = models.DateTimeField()
    starts = models.DateTimeField(null=True)
    ends = models.DateTimeField(db_index=True, help_text="Unless something happens first.")
    host = models.PositiveIntegerField(null=True, default=OPENER, help_text="A seat's number.")
    host_seen = models.DateTimeField()
    last_seat = models.PositiveIntegerField(default=OPENER, help_text="No number is given twice.")
    rematch = models.CharField(max_length=8, blank=True, db_index=True, help_text="Its code.")
    revision = models.PositiveIntegerField(default=0, help_text="Raised by each change.")

    def __str__(self) -> str:
        return f"Race {self.code}"

    @property
    def deadline(self) -> datetime | None:
        return self.starts and self.starts + timedelta(minutes=self.minutes)

    @property
    def was_run(self) -> bool:
        """Of a race that is over: whether it got as far as its first board."""
        return self.starts is not None and self.starts <= self.ends

    def state(self, now: datetime) -> RaceState:
        if now >= self.ends:
            return RaceState.OVER
        if not self.starts:
            return RaceState.WAITING
        return RaceState.STARTING if now < self.starts else RaceState.RUNNING

    def is_over(self, now: datetime) -> bool:
        return now >= self.ends

    def host_is_gone(self, now: datetime) -> bool:
        return self.host is None or now - self.host_seen > HOST_GONE_AFTER


class RaceBoard(models.Model):
    race = models.ForeignKey(Race, on_delete=models.CASCADE, related_name="boards", db_index=False)
    number = models.PositiveSmallIntegerField()
    code = models.TextField()
    difficulty = models.CharField(max_length=8)
    score = models.PositiveIntegerField()
    title_key = models.CharField(max_length=64, blank=True)
    own_title = models.CharField(max_length=40, blank=True)
    entry = models.PositiveIntegerField(null=True, help_text="Its number in the catalog or the library.")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["race", "number"], name="one_race_board_per_number")]

    def __str__(self) -> str:
        return f"Board {self.number} of race {self.race_id}"


class Seat(models.Model):
    race = models.ForeignKey(Race, on_delete=models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveIntegerField()
    user = models.ForeignKey(settings.AUTH_USER_MODEL, null=True, on_delete=models.CASCADE)
    guest = models.UUIDField(null=True, db_index=True)
    nickname = models.CharField(max_length=MAX_CODE_POINTS, blank=True, help_text="Empty for one who only watches.")
    joined = models.DateTimeField()
    times_ms = models.JSONField(default=list, help_text="Of each solved board. The first counts from the start.")
    is_awaited = models.BooleanField(default=False, help_text="Carried into a rematch, and not seen there yet.")
    has_left = models.BooleanField(default=False)
    is_removed = models.BooleanField(default=False)

    class Meta:
        verbose_name = "race seat"
        constraints = [
            models.CheckConstraint(
                condition=models.Q(user=None, guest__isnull=False) | models.Q(user__isnull=False, guest=None),
                name="one_owner_per_seat",
            ),
            models.UniqueConstraint(fields=["race", "number"], name="one_seat_per_number"),
            models.UniqueConstraint(fields=["race", "user"], name="one_seat_per_account"),
            models.UniqueConstraint(fields=["race", "guest"], name="one_seat_per_guest"),
        ]

    def __str__(self) -> str:
        return f"Seat {self.number} of race {self.race_id}"  # The admin's history keeps this, so it has no nickname.

    @property
    def solved(self) -> int:
        return len(self.times_ms)

    @property
    def elapsed_ms(self) -> int:
        return sum(self.times_ms)
