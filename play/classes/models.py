import uuid
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.db import models

from play.groups.models import Group, Member
from play.nicknames import MAX_CODE_POINTS


class Card(models.Model):
    """A pupil's whole sign-in. It is kept as it is, so that a teacher can print it again."""

    member = models.OneToOneField(Member, primary_key=True, on_delete=models.CASCADE)
    code = models.CharField(max_length=12, unique=True)

    def __str__(self) -> str:
        return f"Card of {self.member_id}"


class Assignment(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    group = models.ForeignKey(Group, on_delete=models.CASCADE, related_name="assignments")
    key = models.UUIDField(null=True, help_text="Names the form that asked for it.")
    title = models.CharField(max_length=MAX_CODE_POINTS)
    due = models.DateField()
    zone = models.CharField(max_length=64)
    allows_hints = models.BooleanField(default=True)
    shows_timer = models.BooleanField(default=False)
    recipe = models.JSONField(null=True, help_text="Set if each pupil gets boards of their own.")
    created = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Assignment {self.pk}"

    @property
    def ends(self) -> datetime:
        """The midnight that ends its day."""
        return datetime.combine(self.due + timedelta(1), time(), ZoneInfo(self.zone))

    def today(self, now: datetime) -> date:
        return now.astimezone(ZoneInfo(self.zone)).date()

    def is_for(self, pupil: Member) -> bool:
        """A newcomer owes nothing that was over before they came."""
        return pupil.joined < max(self.ends, self.created + timedelta(microseconds=1))


class AssignedBoard(models.Model):
    """A copy, so that no change to a collection or to My boards changes homework."""

    assignment = models.ForeignKey(Assignment, on_delete=models.CASCADE, related_name="boards")
    member = models.ForeignKey(Member, null=True, on_delete=models.CASCADE, help_text="Null if it is everyone's.")
    number = models.PositiveSmallIntegerField()
    code = models.TextField()
    digest = models.CharField(max_length=32)
    fingerprint = models.CharField(max_length=32, db_index=True)
    difficulty = models.CharField(max_length=8)
    solution = models.JSONField()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["assignment", "member", "number"], name="one_assigned_board_per_number")
        ]

    def __str__(self) -> str:
        return f"Board {self.number} of {self.assignment_id}"
