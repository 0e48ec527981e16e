from django.db import models

from puzzles.models import DIFFICULTY_CHOICES, GAME_CHOICES, Board


class BoardPar(models.Model):
    """Any board that is curated or has been solved. It holds no clues, and can be worked out again."""

    digest = models.CharField(max_length=32, primary_key=True)
    game = models.CharField(max_length=8, choices=GAME_CHOICES)
    facts = models.JSONField(help_text="See facts.py. Empty for a board that has no par.")
    solves = models.PositiveIntegerField(default=0, help_text="Those that the last fit went by.")
    shift = models.FloatField(default=0, help_text="The logarithm of its own time over that of its facts.")
    plays_like = models.CharField(max_length=8, blank=True, choices=DIFFICULTY_CHOICES, help_text="If not its label.")

    def __str__(self) -> str:
        return self.digest


class ParFit(models.Model):
    game = models.CharField(max_length=8, choices=GAME_CHOICES, primary_key=True)
    weights = models.JSONField(help_text="One for each fact after the first.")
    kinds = models.JSONField(help_text='The usual par of curated boards, under keys such as "7x7 hard".')
    basis = models.CharField(max_length=100, help_text="Changes when the solves do.")

    def __str__(self) -> str:
        return self.game


class MislabelledBoard(Board):
    class Meta:
        proxy = True
