from django.db import models

from accounts.models import Player
from puzzles.formats.credit import MAX_SETTER, MAX_TITLE
from puzzles.models import Board


class OwnBoard(models.Model):
    """One version of a setter's board, finished or not. It never changes: an edit is a new version."""

    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="own_boards")
    version = models.UUIDField()
    key = models.UUIDField(help_text="What the versions of one board share.")
    width = models.PositiveSmallIntegerField()
    height = models.PositiveSmallIntegerField()
    code = models.TextField(blank=True, help_text="Empty while it has no clues.")
    patches = models.JSONField(default=list)
    title = models.CharField(max_length=MAX_TITLE, blank=True)
    setter = models.CharField(max_length=MAX_SETTER, blank=True)
    edited = models.PositiveBigIntegerField(help_text="In milliseconds, by the device. It only orders the list.")
    size = models.PositiveIntegerField(help_text="What it takes of the quota.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "version"], name="one_row_per_version")]

    def __str__(self) -> str:
        return f"Own board {self.version}"


class RemovedVersion(models.Model):
    """A version that was deleted or replaced, so that no device can bring it back."""

    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="+")
    version = models.UUIDField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "version"], name="one_removal_per_version")]

    def __str__(self) -> str:
        return f"Removed version {self.version}"


class Offer(models.Model):
    """A board as its setter offered it. The editors' mended credit is on the curated board."""

    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="offers")
    code = models.TextField()
    fingerprint = models.CharField(max_length=32)
    title = models.CharField(max_length=MAX_TITLE, blank=True)
    setter = models.CharField(max_length=MAX_SETTER, blank=True)
    board = models.ForeignKey(
        Board, null=True, on_delete=models.SET_NULL, related_name="offers", help_text="Null once it is discarded."
    )
    copies = models.ManyToManyField(Board, related_name="copied_offers", help_text="What editors have made of it.")
    is_repeat = models.BooleanField(default=False, help_text="The site had the board already, unpublished.")
    created = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "fingerprint"], name="one_offer_per_board")]

    def __str__(self) -> str:
        return f"Offer {self.pk}"
