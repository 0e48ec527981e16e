"""Plain totals of plays by people of whom the site keeps nothing."""

from datetime import date

from django.db import models
from django.db.models import F
from rest_framework.request import Request

from frontend import rates

EVENTS = ["started", "solved"]
_FROM_AN_ADDRESS_AN_HOUR = 400


class PlayTotals(models.Model):
    date = models.DateField(primary_key=True)
    started = models.PositiveIntegerField(default=0)
    solved = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return str(self.date)


def count(table: type[PlayTotals], request: Request, day: date, event: str) -> None:
    if rates.is_within(_FROM_AN_ADDRESS_AN_HOUR, table.__name__, rates.address_of(request), 3600):
        table._default_manager.bulk_create([table(day)], ignore_conflicts=True)
        table._default_manager.filter(date=day).update(**{event: F(event) + 1})
