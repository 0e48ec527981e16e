from django.db import models

from accounts.models import Device, Player
from puzzles.models import GAME_CHOICES


class PushKey(models.Model):
    """One row, with the key that the site signs its pushes with. Every subscription is bound to it."""

    private = models.TextField()
    public = models.TextField()

    def __str__(self) -> str:
        return "The site's push key"


class Reminder(models.Model):
    """A player has one, on the browser that they last asked from."""

    player = models.OneToOneField(Player, on_delete=models.CASCADE)
    device = models.ForeignKey(Device, null=True, on_delete=models.CASCADE, help_text="Null for an account's sign-in.")
    stamp = models.CharField(max_length=64, blank=True, help_text="The player's, so that a new password ends it.")
    service = models.CharField(max_length=16)
    endpoint = models.CharField(max_length=2000, unique=True)
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=30)
    game = models.CharField(max_length=8, choices=GAME_CHOICES)
    time = models.TimeField()
    zone = models.CharField(max_length=64)
    language = models.CharField(max_length=8)
    due = models.DateTimeField()
    claim = models.UUIDField(null=True, help_text="Names the batch that last took it.")
    sent = models.DateTimeField(null=True)
    unheeded = models.PositiveSmallIntegerField(default=0, help_text="How many were sent since the last solve.")

    class Meta:
        indexes = [models.Index(fields=["service", "due"], name="reminders_by_due")]

    def __str__(self) -> str:
        return f"Reminder {self.pk}"

    @property
    def is_wanted(self) -> bool:
        """Not once its browser has been signed out."""
        return self.player.is_opened_by(self.stamp) and not (self.device and self.device.has_ended)
