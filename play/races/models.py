from datetime import datetime, timedelta

from django.db import models

from accounts.models import Player
from play.groups.models import Group
from play.nicknames import MAX_CODE_POINTS
from puzzles.models import GAME_CHOICES

FIRST_SEAT = 1
HOST_GONE_AFTER = timedelta(seconds=150)
"""Chrome runs a hidden tab's timers once a minute, and one of those calls may be lost."""


class RaceState(models.TextChoices):
    WAITING = "waiting"
    STARTING = "starting"
    RUNNING = "running"
    OVER = "over"


class Races(models.QuerySet["Race"]):
    def open(self, now: datetime) -> "Races":
        return self.filter(has_ended=False, ends__gt=now)


class Race(models.Model):
    """Its state follows from its times, so nothing has to run for it to start or end. An end that was seen is kept."""

    code = models.CharField(max_length=8, unique=True)
    key = models.UUIDField(null=True, unique=True, help_text="Names the form that asked for it.")
    game = models.CharField(max_length=8, choices=GAME_CHOICES)
    difficulty = models.CharField(max_length=8, blank=True, help_text="Empty if the boards were named, or follow such.")
    board_count = models.PositiveSmallIntegerField()
    minutes = models.PositiveSmallIntegerField()
    group = models.ForeignKey(Group, null=True, on_delete=models.SET_NULL, related_name="races")
    is_for_class = models.BooleanField(default=False, db_default=False, help_text="Nobody else may see or join it.")
    created = models.DateTimeField()
    starts = models.DateTimeField(null=True)
    ends = models.DateTimeField(db_index=True, help_text="Unless something happens first.")
    has_ended = models.BooleanField(default=False, db_default=False)
    is_locked = models.BooleanField(default=False, db_default=False, help_text="Nobody new may join.")
    opener = models.PositiveIntegerField(null=True, default=FIRST_SEAT, help_text="The seat that is in charge.")
    host = models.PositiveIntegerField(null=True, default=FIRST_SEAT, help_text="The opener's seat, or a stand-in's.")
    host_seen = models.DateTimeField()
    last_seat = models.PositiveIntegerField(default=FIRST_SEAT, help_text="No number is given twice.")
    rematch = models.CharField(max_length=8, blank=True, db_index=True, help_text="Its code.")
    earlier = models.CharField(max_length=8, blank=True, default="", db_default="", help_text="What it follows.")
    revision = models.PositiveIntegerField(default=0, help_text="Raised by each change.")

    objects = Races.as_manager()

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
        if self.is_over(now):
            return RaceState.OVER
        if not self.starts:
            return RaceState.WAITING
        return RaceState.STARTING if now < self.starts else RaceState.RUNNING

    def is_over(self, now: datetime) -> bool:
        return self.has_ended or now >= self.ends

    def host_is_gone(self, now: datetime) -> bool:
        return self.host is None or now - self.host_seen > HOST_GONE_AFTER


class RaceBoard(models.Model):
    race = models.ForeignKey(Race, on_delete=models.CASCADE, related_name="boards", db_index=False)
    number = models.PositiveSmallIntegerField()
    code = models.TextField()
    fingerprint = models.CharField(max_length=32, default="", db_default="", db_index=True)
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
    player = models.ForeignKey(Player, null=True, on_delete=models.CASCADE, help_text="Null once they are deleted.")
    is_second = models.BooleanField(
        default=False, db_default=False, help_text="A merge brought it to a player with one."
    )
    nickname = models.CharField(max_length=MAX_CODE_POINTS, blank=True, help_text="Empty for one who only watches.")
    joined = models.DateTimeField()
    times_ms = models.JSONField(default=list, help_text="Of each solved board. The first counts from the start.")
    is_awaited = models.BooleanField(default=False, help_text="Carried into a rematch, and not seen there yet.")
    has_left = models.BooleanField(default=False)
    is_removed = models.BooleanField(default=False)
    place = models.PositiveSmallIntegerField(null=True, help_text="Given at the end, for good.")
    drawing_on = models.PositiveSmallIntegerField(default=0, db_default=0, help_text="A board's number.")
    drawn = models.PositiveSmallIntegerField(default=0, db_default=0, help_text="The percentage of its patches.")

    class Meta:
        verbose_name = "race seat"
        constraints = [
            models.UniqueConstraint(fields=["race", "number"], name="one_seat_per_number"),
            models.UniqueConstraint(
                fields=["race", "player"], condition=models.Q(is_second=False), name="one_seat_per_player"
            ),
        ]

    def __str__(self) -> str:
        return f"Seat {self.number} of race {self.race_id}"  # The admin's history keeps this, so it has no nickname.

    @property
    def solved(self) -> int:
        return len(self.times_ms)

    @property
    def elapsed_ms(self) -> int:
        return sum(self.times_ms)

    @property
    def is_racing(self) -> bool:
        """Whether it counts as a player. One who is away does only with a result."""
        is_away = self.has_left or self.is_awaited
        return not self.is_removed and bool(self.times_ms or (self.nickname and not is_away))

    @property
    def shown_name(self) -> str:
        return "" if self.is_removed else self.nickname
