from datetime import UTC, datetime, time, timedelta
from typing import Any

import django.db.models.deletion
from django.db import migrations, models
from django.utils import timezone


def hold_last_week(apps: Any, schema_editor: Any) -> None:
    """On a Monday, Sunday's daily opens again for those who missed it. Its week had ended, and keeps its winner."""
    now = timezone.now()
    if now.weekday():
        return
    members, solves, kept = (apps.get_model("play", name).objects for name in ("Member", "Solve", "KeptResult"))
    sunday, end = now.date() - timedelta(1), datetime.combine(now.date(), time(), UTC)
    stays = members.filter(joined__lt=end).exclude(left__lt=end).exclude(player=None)
    for daily in apps.get_model("puzzles", "Daily").objects.filter(date=sunday).select_related("board"):
        without = stays.exclude(player__in=solves.filter(digest=daily.board.digest).values("player"))
        unplayed = {"game": daily.game, "date": sunday, "status": "unplayed", "elapsed_ms": 0, "hints": 0, "checks": 0}
        rows = (kept.model(member_id=key, **unplayed) for key in without.values_list("pk", flat=True))
        kept.bulk_create(rows, 1000, ignore_conflicts=True)
    if schema_editor.connection.vendor == "postgresql":
        schema_editor.execute("SET CONSTRAINTS ALL IMMEDIATE")  # Or the tables could not be altered next.


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0006_players"),
        ("play", "0013_players"),
    ]

    operations = [
        migrations.RunPython(hold_last_week, migrations.RunPython.noop),
        migrations.CreateModel(
            name="PushKey",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("private", models.TextField()),
                ("public", models.TextField()),
            ],
        ),
        migrations.AddField(
            model_name="member",
            name="own_day",
            field=models.DateField(
                editable=False, help_text="Their date as they joined, if behind that of UTC.", null=True
            ),
        ),
        migrations.CreateModel(
            name="BroughtStreak",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("game", models.CharField(choices=[("patches", "Patches"), ("shikaku", "Shikaku")], max_length=8)),
                ("days", models.PositiveSmallIntegerField()),
                (
                    "since",
                    models.DateField(help_text="It shows while the streak here that holds this day is unbroken."),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False, on_delete=django.db.models.deletion.CASCADE, to="accounts.player"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("player", "game"), name="one_brought_streak_per_game")],
            },
        ),
        migrations.CreateModel(
            name="Reaction",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("game", models.CharField(choices=[("patches", "Patches"), ("shikaku", "Shikaku")], max_length=8)),
                ("date", models.DateField(db_index=True)),
                (
                    "cheer",
                    models.CharField(
                        choices=[("clap", "Clap"), ("fire", "Fire"), ("wow", "Wow"), ("heart", "Heart")], max_length=8
                    ),
                ),
                (
                    "member",
                    models.ForeignKey(
                        db_index=False,
                        help_text="Whose result it is on.",
                        on_delete=django.db.models.deletion.CASCADE,
                        to="play.member",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        help_text="Who left it.", on_delete=django.db.models.deletion.CASCADE, to="accounts.player"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("member", "game", "date", "player"), name="one_reaction_each")
                ],
            },
        ),
        migrations.CreateModel(
            name="Reminder",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "stamp",
                    models.CharField(
                        blank=True, help_text="The player's, so that a new password ends it.", max_length=64
                    ),
                ),
                ("service", models.CharField(max_length=16)),
                ("endpoint", models.CharField(max_length=2000, unique=True)),
                ("p256dh", models.CharField(max_length=100)),
                ("auth", models.CharField(max_length=30)),
                ("game", models.CharField(choices=[("patches", "Patches"), ("shikaku", "Shikaku")], max_length=8)),
                ("time", models.TimeField()),
                ("zone", models.CharField(max_length=64)),
                ("language", models.CharField(max_length=8)),
                ("due", models.DateTimeField()),
                ("claim", models.UUIDField(help_text="Names the batch that last took it.", null=True)),
                ("sent", models.DateTimeField(null=True)),
                (
                    "unheeded",
                    models.PositiveSmallIntegerField(default=0, help_text="How many were sent since the last solve."),
                ),
                (
                    "device",
                    models.ForeignKey(
                        help_text="Null for an account's sign-in.",
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="accounts.device",
                    ),
                ),
                ("player", models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, to="accounts.player")),
            ],
            options={
                "indexes": [models.Index(fields=["service", "due"], name="reminders_by_due")],
            },
        ),
    ]
