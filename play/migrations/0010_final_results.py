"""Results that have ended are stored, and every save has its outline."""

from typing import Any

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models
from django.db.models import Count, F, OuterRef, Subquery, Sum
from django.db.models.functions import Coalesce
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


AT_ONCE = 500


def fill_in(apps: Any, schema_editor: Any) -> None:
    """Database 1 has no outlines, no usage and no round for a solve, and database 2 has them only where it needed them."""
    saves, solves, counters = (apps.get_model("play", name).objects for name in ("Save", "Solve", "ChangeCounter"))
    last = 0
    while rows := list(
        saves.filter(pk__gt=last).exclude(outlined=F("change")).order_by("pk").values_list("pk", "data")[:AT_ONCE]
    ):
        with schema_editor.connection.cursor() as cursor:
            statement = (
                "UPDATE play_save SET started = %s, opened = %s, first_move_at = %s, revealed_at = %s WHERE id = %s"
            )
            cursor.executemany(statement, [[*outline_of(save), pk] for pk, save in rows])
        last = rows[-1][0]
    solves.filter(round=None).update(round=1)
    own = saves.filter(user=OuterRef("user")).order_by().values("user")
    counters.filter(bytes=None).update(
        bytes=Coalesce(Subquery(own.annotate(total=Sum("size")).values("total")), 0),
        rounds=Coalesce(Subquery(own.annotate(total=Count("pk")).values("total")), 0),
    )
    if schema_editor.connection.vendor == "postgresql":
        schema_editor.execute("SET CONSTRAINTS ALL IMMEDIATE")  # Or the tables could not be altered next.


def outline_of(save: Any) -> tuple[bool, int, int | None, int | None]:
    logs = [log["moves"] for log in save["logs"] if log["moves"]]
    reveals = [move["at"] for moves in logs for move in moves if move["do"] == "reveal"]
    return bool(logs), save["opened"], min((moves[0]["at"] for moves in logs), default=None), min(reveals, default=None)


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0009_own_boards"),
        ("puzzles", "0004_credit_setters"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="offer",
            name="copies",
            field=models.ManyToManyField(
                help_text="What editors have made of it.", related_name="copied_offers", to="puzzles.board"
            ),
        ),
        migrations.AlterField(
            model_name="member",
            name="user",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.CreateModel(
            name="KeptResult",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("game", models.CharField(choices=[("patches", "Patches"), ("shikaku", "Shikaku")], max_length=8)),
                ("date", models.DateField()),
                ("status", models.CharField(max_length=12)),
                ("elapsed_ms", models.BigIntegerField()),
                ("hints", models.PositiveIntegerField()),
                ("checks", models.PositiveIntegerField()),
                (
                    "member",
                    models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, to="play.member"),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("member", "game", "date"), name="kept_result_once_per_daily")
                ],
            },
        ),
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
        migrations.RunPython(fill_in, migrations.RunPython.noop),
        migrations.RemoveField("save", "outlined"),
        migrations.AlterField(
            "changecounter", "bytes", models.BigIntegerField(default=0, help_text="Of all their saves.")
        ),
        migrations.AlterField("changecounter", "rounds", models.PositiveIntegerField(default=0)),
        migrations.AlterField("solve", "round", models.PositiveIntegerField(default=1)),
    ]
