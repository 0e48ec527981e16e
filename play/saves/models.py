import uuid

from django.db import models

from accounts.models import Player

from .packing import PackedField


class Epoch(models.Model):
    """One row, whose name changes on a restore, so that devices know to upload everything again."""

    name = models.UUIDField(default=uuid.uuid4)

    def __str__(self) -> str:
        return str(self.name)


class GuestStorage(models.Model):
    """One row, with what all guests have stored. The hourly clean-up adds it up."""

    bytes = models.BigIntegerField()

    def __str__(self) -> str:
        return f"{self.bytes} bytes"

    @classmethod
    def total(cls) -> int:
        return sum(cls.objects.values_list("bytes", flat=True))


class ChangeCounter(models.Model):
    """Numbers one player's changes. Raising it also locks out that player's other syncs until the commit."""

    player = models.OneToOneField(Player, primary_key=True, on_delete=models.CASCADE)
    last = models.BigIntegerField(default=0)
    bytes = models.BigIntegerField(default=0, help_text="Of all their saves.")
    rounds = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return str(self.last)


class Save(models.Model):
    """One round of one board. It names the board by its code, so it can never be orphaned."""

    player = models.ForeignKey(Player, on_delete=models.CASCADE, db_index=False)
    digest = models.CharField(max_length=32)
    round = models.PositiveIntegerField()
    data = PackedField()
    size = models.PositiveIntegerField(help_text="Of the data, in bytes.")
    started = models.BooleanField()
    on_time = models.BooleanField(help_text="Whether the board counted for the streak, as of this change.")
    change = models.BigIntegerField()
    changed = models.DateTimeField(db_index=True)
    opened = models.BigIntegerField(null=True)
    first_move_at = models.BigIntegerField(null=True)
    revealed_at = models.BigIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "digest", "round"], name="one_save_per_round")]
        indexes = [
            models.Index(fields=["player", "change"], name="play_save_user_id_9fd1da_idx"),
            models.Index(fields=["digest"]),
        ]

    def __str__(self) -> str:
        return f"Round {self.round} of {self.digest}"


class Solve(models.Model):
    """A player's earliest believed finish of a board, worked out from their saves."""

    player = models.ForeignKey(Player, on_delete=models.CASCADE, db_index=False)
    digest = models.CharField(max_length=32)
    code = models.TextField()
    daily_date = models.DateField(null=True)
    round = models.PositiveIntegerField(default=1)
    begun = models.DateTimeField()
    finished = models.DateTimeField(db_index=True)
    elapsed_ms = models.BigIntegerField()
    hints = models.PositiveIntegerField()
    checks = models.PositiveIntegerField(default=0, db_default=0)
    revealed = models.BooleanField(help_text="The solution had been shown before.")
    on_time = models.BooleanField()
    counts_from = models.DateTimeField(null=True, help_text="The release that it waits for, if it came too early.")
    origin = models.IntegerField(null=True, help_text="Stands for a guest's address, on this board alone.")
    is_crowded_out = models.BooleanField(default=False, db_default=False, help_text="By guests at the same address.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "digest"], name="one_solve_per_board")]
        indexes = [
            models.Index(fields=["digest", "elapsed_ms"], name="solves_by_time"),
            models.Index(fields=["origin"], condition=models.Q(origin__isnull=False), name="solves_by_origin"),
            models.Index(
                fields=["player", "counts_from"], condition=models.Q(counts_from__isnull=False), name="early_solves"
            ),
        ]

    def __str__(self) -> str:
        return f"Solve of {self.digest}"
