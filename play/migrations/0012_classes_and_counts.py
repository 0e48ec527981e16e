"""Reminders, classes, par and the dashboard's counts. The change of owners before it needs a commit of its own."""

import uuid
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
    dependencies = [("accounts", "0005_players"), ("play", "0011_players"), ("puzzles", "0005_masters")]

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
        migrations.CreateModel(
            name="AssignedBoard",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("code", models.TextField()),
                ("digest", models.CharField(max_length=32)),
                ("fingerprint", models.CharField(db_index=True, max_length=32)),
                ("difficulty", models.CharField(max_length=8)),
                ("solution", models.JSONField()),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Assignment",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("key", models.UUIDField(help_text="Names the form that asked for it.", null=True)),
                ("title", models.CharField(max_length=200)),
                ("due", models.DateField()),
                ("zone", models.CharField(max_length=64)),
                ("allows_hints", models.BooleanField(default=True)),
                ("shows_timer", models.BooleanField(default=False)),
                ("recipe", models.JSONField(help_text="Set if each pupil gets boards of their own.", null=True)),
                ("created", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="Card",
            fields=[
                (
                    "member",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, primary_key=True, serialize=False, to="play.member"
                    ),
                ),
                ("code", models.CharField(max_length=12, unique=True)),
            ],
        ),
        migrations.RemoveConstraint(
            model_name="member",
            name="one_member_per_nickname",
        ),
        migrations.AddField(
            model_name="group",
            name="is_class",
            field=models.BooleanField(db_default=False, default=False, editable=False),
        ),
        migrations.AddField(
            model_name="group",
            name="shows_table",
            field=models.BooleanField(
                db_default=False, default=False, editable=False, help_text="To a class's pupils."
            ),
        ),
        migrations.AddField(
            model_name="group",
            name="used",
            field=models.DateField(editable=False, help_text="When a teacher last opened a class.", null=True),
        ),
        migrations.AddField(
            model_name="race",
            name="is_for_class",
            field=models.BooleanField(db_default=False, default=False, help_text="Nobody else may see or join it."),
        ),
        migrations.AddConstraint(
            model_name="member",
            constraint=models.UniqueConstraint(
                condition=models.Q(("left", None), models.Q(("nickname", ""), _negated=True)),
                fields=("group", "nickname"),
                name="one_member_per_nickname",
            ),
        ),
        migrations.AddField(
            model_name="assignedboard",
            name="member",
            field=models.ForeignKey(
                help_text="Null if it is everyone's.",
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                to="play.member",
            ),
        ),
        migrations.AddField(
            model_name="assignment",
            name="group",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="assignments", to="play.group"
            ),
        ),
        migrations.AddField(
            model_name="assignedboard",
            name="assignment",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="boards", to="play.assignment"
            ),
        ),
        migrations.AddConstraint(
            model_name="assignedboard",
            constraint=models.UniqueConstraint(
                fields=("assignment", "member", "number"), name="one_assigned_board_per_number"
            ),
        ),
        migrations.CreateModel(
            name="BoardPar",
            fields=[
                ("digest", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("game", models.CharField(choices=[("patches", "Patches"), ("shikaku", "Shikaku")], max_length=8)),
                ("facts", models.JSONField(help_text="See facts.py. Empty for a board that has no par.")),
                ("solves", models.PositiveIntegerField(default=0, help_text="Those that the last fit went by.")),
                (
                    "shift",
                    models.FloatField(default=0, help_text="The logarithm of its own time over that of its facts."),
                ),
                (
                    "plays_like",
                    models.CharField(
                        blank=True,
                        choices=[("easy", "Easy"), ("medium", "Medium"), ("hard", "Hard"), ("expert", "Expert")],
                        help_text="If not its label.",
                        max_length=8,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ParFit",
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
                ("weights", models.JSONField(help_text="One for each fact after the first.")),
                (
                    "kinds",
                    models.JSONField(help_text='The usual par of curated boards, under keys such as "7x7 hard".'),
                ),
                ("basis", models.CharField(help_text="Changes when the solves do.", max_length=100)),
            ],
        ),
        migrations.CreateModel(
            name="MislabelledBoard",
            fields=[],
            options={
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("puzzles.board",),
        ),
        migrations.AddField(
            model_name="clockrun",
            name="game",
            field=models.CharField(
                choices=[("patches", "Patches"), ("shikaku", "Shikaku")],
                db_default="patches",
                default="patches",
                max_length=8,
            ),
        ),
        migrations.CreateModel(
            name="PracticeLevel",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("game", models.CharField(max_length=8)),
                ("technique", models.CharField(max_length=16)),
                ("level", models.PositiveSmallIntegerField()),
                ("run", models.SmallIntegerField(help_text="Finds in a row, or below zero, misses in a row.")),
                ("at", models.BigIntegerField(help_text="When it was reached, in milliseconds. The latest stands.")),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False, on_delete=django.db.models.deletion.CASCADE, to="accounts.player"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("player", "game", "technique"), name="one_level_per_technique")
                ],
            },
        ),
        migrations.CreateModel(
            name="Backup",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("ended", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="DayCounts",
            fields=[
                ("date", models.DateField(primary_key=True, serialize=False)),
                ("solves", models.PositiveIntegerField()),
                ("players", models.PositiveIntegerField()),
                ("new", models.PositiveIntegerField(help_text="It was the day of their first solve.")),
                ("back_after_one", models.PositiveIntegerField(help_text="Of the new.")),
                ("back_after_seven", models.PositiveIntegerField()),
                (
                    "dailies_started",
                    models.PositiveIntegerField(help_text="Of this day's dailies, whenever they were played."),
                ),
                ("dailies_solved", models.PositiveIntegerField()),
                ("counted", models.DateTimeField()),
                ("seconds", models.FloatField(help_text="What counting took.")),
            ],
        ),
        migrations.CreateModel(
            name="NewcomerDay",
            fields=[
                ("date", models.DateField(primary_key=True, serialize=False)),
                ("started", models.PositiveIntegerField(default=0)),
                ("solved", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="EmbeddedDay",
            fields=[
                ("date", models.DateField(primary_key=True, serialize=False)),
                ("started", models.PositiveIntegerField(default=0)),
                ("solved", models.PositiveIntegerField(default=0)),
            ],
        ),
    ]
