from typing import Any

from django.conf import settings
from django.db import migrations, models
from django.utils import timezone


def store_places(apps: Any, schema_editor: Any) -> None:
    """A race that has ended keeps the ranks that it showed, which went by milliseconds."""
    seats = apps.get_model("play", "Seat").objects
    ended = apps.get_model("play", "Race").objects.filter(ends__lte=timezone.now())
    for race in list(ended.exclude(starts=None).values_list("pk", flat=True)):
        players = list(seats.filter(race=race, is_removed=False).exclude(nickname=""))
        scores = sorted((-len(seat.times_ms), sum(seat.times_ms)) for seat in players)
        for seat in players:
            seat.place = scores.index((-len(seat.times_ms), sum(seat.times_ms))) + 1
        seats.bulk_update(players, ["place"])
    ended.update(has_ended=True)


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0010_kept_results"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="seat",
            name="one_owner_per_seat",
        ),
        migrations.AddField(
            model_name="clockboard",
            name="fingerprint",
            field=models.CharField(db_default="", db_index=True, default="", max_length=32),
        ),
        migrations.AddField(
            model_name="clockrun",
            name="ending",
            field=models.CharField(
                blank=True,
                choices=[("time", "Time"), ("quit", "Quit")],
                db_default="",
                default="",
                help_text="Once seen.",
                max_length=4,
            ),
        ),
        migrations.AddField(
            model_name="race",
            name="earlier",
            field=models.CharField(blank=True, db_default="", default="", help_text="What it follows.", max_length=8),
        ),
        migrations.AddField(
            model_name="race",
            name="has_ended",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="race",
            name="is_locked",
            field=models.BooleanField(db_default=False, default=False, help_text="Nobody new may join."),
        ),
        migrations.AddField(
            model_name="race",
            name="opener",
            field=models.PositiveIntegerField(default=1, help_text="The seat that is in charge.", null=True),
        ),
        migrations.AddField(
            model_name="raceboard",
            name="fingerprint",
            field=models.CharField(db_default="", db_index=True, default="", max_length=32),
        ),
        migrations.AddField(
            model_name="seat",
            name="drawing_on",
            field=models.PositiveSmallIntegerField(db_default=0, default=0, help_text="A board's number."),
        ),
        migrations.AddField(
            model_name="seat",
            name="drawn",
            field=models.PositiveSmallIntegerField(db_default=0, default=0, help_text="The percentage of its patches."),
        ),
        migrations.AddField(
            model_name="seat",
            name="place",
            field=models.PositiveSmallIntegerField(help_text="Given at the end, for good.", null=True),
        ),
        migrations.AlterField(
            model_name="race",
            name="host",
            field=models.PositiveIntegerField(default=1, help_text="The opener's seat, or a stand-in's.", null=True),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(("user", None), ("guest", None), _connector="OR"), name="one_owner_per_seat"
            ),
        ),
        migrations.RunPython(store_places, migrations.RunPython.noop),
    ]
