from django.db import models

from play.play_totals import PlayTotals


class DayCounts(models.Model):
    """Plain totals for one UTC day, of players who solved a board. They outlast those players."""

    date = models.DateField(primary_key=True)
    solves = models.PositiveIntegerField()
    players = models.PositiveIntegerField()
    new = models.PositiveIntegerField(help_text="It was the day of their first solve.")
    back_after_one = models.PositiveIntegerField(help_text="Of the new.")
    back_after_seven = models.PositiveIntegerField()
    dailies_started = models.PositiveIntegerField(help_text="Of this day's dailies, whenever they were played.")
    dailies_solved = models.PositiveIntegerField()
    counted = models.DateTimeField()
    seconds = models.FloatField(help_text="What counting took.")

    def __str__(self) -> str:
        return str(self.date)


class NewcomerDay(PlayTotals):
    """Plays of one day's dailies by people with no solve."""


class Backup(models.Model):
    """One row, with when `tatami backup` last ended."""

    ended = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.ended)
