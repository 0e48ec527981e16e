from typing import Any

from django.conf import settings
from django.db import migrations, models
from django.utils import timezone


def begin_shikaku_today(apps: Any, schema_editor: Any) -> None:
    """On a site that has had dailies, No. 1 is today's, so that nobody has missed one. A new site begins both at once."""
    dailies, starts = (
        apps.get_model("puzzles", name)._default_manager.using(schema_editor.connection.alias)
        for name in ("Daily", "LateStart")
    )
    today = timezone.now().date()
    if today > settings.LAUNCH_DATE and dailies.exists():
        starts.create(game="shikaku", date=today)


class Migration(migrations.Migration):
    dependencies = [
        ("puzzles", "0002_cancel_orders"),
    ]

    operations = [
        migrations.CreateModel(
            name="LateStart",
            fields=[
                (
                    "game",
                    models.CharField(
                        choices=[("patches", "Patches"), ("shikaku", "Shikaku")],
                        max_length=8,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("date", models.DateField()),
            ],
        ),
        migrations.AlterModelOptions(
            name="daily",
            options={"ordering": ["date", "game"], "verbose_name_plural": "dailies"},
        ),
        migrations.AddField(
            model_name="board",
            name="own_title",
            field=models.CharField(
                blank=True,
                db_default="",
                default="",
                help_text="Shown in place of the theme's title, as written, in every language.",
                max_length=40,
            ),
        ),
        migrations.AddField(
            model_name="board",
            name="theme",
            field=models.CharField(blank=True, db_default="", default="", max_length=40),
        ),
        migrations.AddField(
            model_name="board",
            name="title_key",
            field=models.CharField(blank=True, db_default="", default="", max_length=64),
        ),
        migrations.AddField(
            model_name="daily",
            name="game",
            field=models.CharField(
                choices=[("patches", "Patches"), ("shikaku", "Shikaku")],
                db_default="patches",
                default="patches",
                max_length=8,
            ),
        ),
        migrations.AddField(
            model_name="order",
            name="theme",
            field=models.CharField(blank=True, db_default="", default="", help_text="Empty for any.", max_length=40),
        ),
        migrations.AddField(
            model_name="poolboard",
            name="title_key",
            field=models.CharField(blank=True, db_default="", default="", max_length=64),
        ),
        migrations.AlterField(
            model_name="daily",
            name="date",
            field=models.DateField(),
        ),
        migrations.AddConstraint(
            model_name="daily",
            constraint=models.UniqueConstraint(fields=("date", "game"), name="one_daily_per_day_and_game"),
        ),
        migrations.AlterModelManagers(name="daily", managers=[("both", models.Manager())]),
        migrations.RunPython(begin_shikaku_today, migrations.RunPython.noop),
    ]
