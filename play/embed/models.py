from django.db import models


class EmbeddedDay(models.Model):
    date = models.DateField(primary_key=True)
    started = models.PositiveIntegerField(default=0)
    solved = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return str(self.date)
