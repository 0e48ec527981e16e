import uuid
from datetime import date

from django.db import models
from django.utils.crypto import get_random_string

from accounts.models import Player
from play.nicknames import MAX_CODE_POINTS
from puzzles.models import GAME_CHOICES


def new_invite() -> str:
    """130 random bits. Letters and digits alone, since a messenger may cut punctuation off a link."""
    return get_random_string(22)


class Group(models.Model):
    """Friends, or a class. In a class the members are pupils and teachers, and the invitation is for a teacher."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=MAX_CODE_POINTS)
    invite = models.CharField(max_length=22, unique=True, default=new_invite, editable=False)
    created = models.DateTimeField(editable=False)
    key = models.UUIDField(null=True, editable=False, help_text="Names the form that asked for it.")
    is_class = models.BooleanField(default=False, db_default=False, editable=False)
    shows_table = models.BooleanField(default=False, db_default=False, editable=False, help_text="To a class's pupils.")
    used = models.DateField(null=True, editable=False, help_text="When a teacher last opened a class.")

    class Meta:
        verbose_name = "group of friends"
        verbose_name_plural = "groups of friends"

    def __str__(self) -> str:
        return self.name


class Member(models.Model):
    """One stay in a group. It is kept after leaving, for the weeks that ended during it.

    If its player is deleted, it has no player and no nickname. A teacher has no nickname either.
    """

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    group = models.ForeignKey(Group, on_delete=models.CASCADE, related_name="members")
    player = models.ForeignKey(Player, null=True, on_delete=models.SET_NULL)
    nickname = models.CharField(max_length=MAX_CODE_POINTS)
    is_owner = models.BooleanField(default=False)
    joined = models.DateTimeField()
    left = models.DateTimeField(null=True, blank=True)
    own_day = models.DateField(null=True, editable=False, help_text="Their date as they joined, if behind that of UTC.")

    class Meta:
        verbose_name = "group member"
        constraints = [
            models.UniqueConstraint(
                fields=["group", "player"], condition=models.Q(left=None), name="one_stay_at_a_time"
            ),
            models.UniqueConstraint(
                fields=["group", "nickname"],
                condition=models.Q(left=None) & ~models.Q(nickname=""),
                name="one_member_per_nickname",
            ),
            models.UniqueConstraint(fields=["group"], condition=models.Q(is_owner=True), name="one_owner_per_group"),
        ]

    def __str__(self) -> str:
        return f"Member {self.pk}"  # The admin's history keeps this, and a nickname must go with its player.

    @property
    def first_day(self) -> date:
        return self.own_day or self.joined.date()


class KeptResult(models.Model):
    """A result that stands in place of whatever its member's solves say, so that everyone's place stands.

    One is kept when a player is deleted or merged, and when a row is given back.
    """

    member = models.ForeignKey(Member, on_delete=models.CASCADE, db_index=False)
    game = models.CharField(max_length=8, choices=GAME_CHOICES)
    date = models.DateField()
    status = models.CharField(max_length=12)
    elapsed_ms = models.BigIntegerField()
    hints = models.PositiveIntegerField()
    checks = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["member", "game", "date"], name="kept_result_once_per_daily")]

    def __str__(self) -> str:
        return f"Result kept from {self.date}"


class KeptPoints(models.Model):
    """What release 0.1 kept of a deleted account in place of its results: the points that a past week would lose."""

    group = models.ForeignKey(Group, on_delete=models.CASCADE, db_index=False)
    game = models.CharField(max_length=8, choices=GAME_CHOICES)
    monday = models.DateField()
    points = models.JSONField(default=dict, help_text="By member's id.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["group", "game", "monday"], name="kept_points_once_per_week")]

    def __str__(self) -> str:
        return f"Points kept from the week of {self.monday}"


class Cheer(models.TextChoices):
    CLAP = "clap"
    FIRE = "fire"
    WOW = "wow"
    HEART = "heart"


class Reaction(models.Model):
    member = models.ForeignKey(Member, on_delete=models.CASCADE, db_index=False, help_text="Whose result it is on.")
    game = models.CharField(max_length=8, choices=GAME_CHOICES)
    date = models.DateField(db_index=True)
    player = models.ForeignKey(Player, on_delete=models.CASCADE, help_text="Who left it.")
    cheer = models.CharField(max_length=8, choices=Cheer.choices)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["member", "game", "date", "player"], name="one_reaction_each")]

    def __str__(self) -> str:
        return f"Reaction {self.pk}"
