"""Everything that was an account's, or a guest's by a bare id, becomes a player's."""

import sys
from datetime import timedelta
from typing import Any

from django.db import migrations, models
from django.db.migrations.operations.base import Operation
from django.db.models import OuterRef, Subquery
from django.utils import timezone

PLAYER = "accounts.player"
WORTH_TELLING = 1000


def unique(name: str, *fields: str, **options: Any) -> Any:
    return models.UniqueConstraint(fields=fields, name=name, **options)


def index(name: str, *fields: str, **options: Any) -> Any:
    return models.Index(fields=fields, name=name, **options)


def hand_over(model: str, field: Any, *keys: Any) -> list[Operation]:
    """Both databases rename a column at once, with its `keys`. On SQLite, Django would copy the table for each."""

    def tell(apps: Any, schema_editor: Any) -> None:
        if (rows := apps.get_model("play", model).objects.count()) >= WORTH_TELLING:
            print(f"\n    {model}: {rows:,} rows...", end="", file=sys.stderr, flush=True)

    state: list[Operation] = [migrations.RenameField(model, "user", "player")]
    for key in keys:
        if isinstance(key, models.Index):
            state = [migrations.RemoveIndex(model, key.name), *state, migrations.AddIndex(model, key)]
        else:
            state = [migrations.RemoveConstraint(model, key.name), *state, migrations.AddConstraint(model, key)]
    rename = f"ALTER TABLE play_{model} RENAME COLUMN {{}} TO {{}}"
    return [
        migrations.RunPython(tell, migrations.RunPython.noop),
        migrations.RunSQL(rename.format("user_id", "player_id"), rename.format("player_id", "user_id"), state),
        migrations.AlterField(model, "player", field),
    ]


def make_guests_players(apps: Any, schema_editor: Any) -> None:
    """Their time away counts from the upgrade."""
    players, today = apps.get_model(PLAYER).objects, timezone.now().date()
    dates = {"seen": today, "expires": today + timedelta(days=60)}
    tables = [apps.get_model("play", name).objects.exclude(guest=None) for name in ("ClockRun", "Seat")]
    guests = {guest for rows in tables for guest in rows.values_list("guest", flat=True).distinct()}
    players.bulk_create((players.model(uuid=guest, kind="guest", **dates) for guest in guests), 1000)
    for rows in tables:
        rows.update(player=Subquery(players.filter(uuid=OuterRef("guest")).values("pk")))
    if schema_editor.connection.vendor == "postgresql":
        schema_editor.execute("SET CONSTRAINTS ALL IMMEDIATE")  # Or the tables could not be altered next.


def owner(on_delete: Any = models.CASCADE, **options: Any) -> Any:
    return models.ForeignKey(PLAYER, on_delete, **options)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0005_players"), ("play", "0010_final_results")]

    operations = [
        migrations.RemoveConstraint("clockrun", "one_owner_per_run"),
        migrations.RemoveIndex("clockrun", "guest_runs_by_age"),
        migrations.RemoveConstraint("seat", "one_owner_per_seat"),
        migrations.RemoveConstraint("seat", "one_seat_per_account"),
        migrations.RemoveConstraint("seat", "one_seat_per_guest"),
        *hand_over("changecounter", models.OneToOneField(PLAYER, models.CASCADE, primary_key=True, serialize=False)),
        *hand_over(
            "save",
            owner(db_index=False),
            unique("one_save_per_round", "player", "digest", "round"),
            index("play_save_user_id_9fd1da_idx", "player", "change"),
        ),
        migrations.RunSQL(
            "ALTER TABLE play_solve ADD COLUMN is_crowded_out boolean DEFAULT FALSE NOT NULL",
            "ALTER TABLE play_solve DROP COLUMN is_crowded_out",
            [
                migrations.AddField(
                    "solve",
                    "is_crowded_out",
                    models.BooleanField(default=False, db_default=False, help_text="By guests at the same address."),
                )
            ],
        ),
        migrations.AddField(
            "solve",
            "origin",
            models.IntegerField(null=True, help_text="Stands for a guest's address, on this board alone."),
        ),
        *hand_over(
            "solve",
            owner(db_index=False),
            unique("one_solve_per_board", "player", "digest"),
            index("early_solves", "player", "counts_from", condition=models.Q(counts_from__isnull=False)),
        ),
        migrations.AddIndex(
            "solve", models.Index(fields=["origin"], condition=models.Q(origin__isnull=False), name="solves_by_origin")
        ),
        *hand_over(
            "member",
            owner(models.SET_NULL, null=True),
            unique("one_stay_at_a_time", "group", "player", condition=models.Q(left=None)),
        ),
        *hand_over("ownboard", owner(related_name="own_boards"), unique("one_row_per_version", "player", "version")),
        *hand_over("removedversion", owner(related_name="+"), unique("one_removal_per_version", "player", "version")),
        *hand_over("offer", owner(related_name="offers"), unique("one_offer_per_board", "player", "fingerprint")),
        *hand_over("report", owner(db_index=False), unique("one_report_per_player", "player", "board")),
        migrations.RemoveConstraint("streakcredit", "one_credit_for_everyone_per_daily"),
        *hand_over(
            "streakcredit",
            owner(null=True, blank=True, help_text="Leave it empty to forgive the day for everyone, guests included."),
            unique("one_credit_per_player_and_daily", "player", "date", "game"),
        ),
        migrations.AddConstraint(
            "streakcredit",
            models.UniqueConstraint(
                fields=["date", "game"],
                condition=models.Q(player=None),
                name="one_credit_for_everyone_per_daily",
                violation_error_message="That day has been forgiven for everyone already.",
            ),
        ),
        *hand_over("clockrun", owner(null=True)),
        *hand_over("seat", owner(null=True, help_text="Null once they are deleted.")),
        migrations.RunPython(make_guests_players, migrations.RunPython.noop),
        migrations.RemoveField("clockrun", "guest"),
        migrations.AlterField("clockrun", "player", owner()),
        migrations.RemoveField("seat", "guest"),
        migrations.AddField(
            "seat",
            "is_second",
            models.BooleanField(default=False, db_default=False, help_text="A merge brought it to a player with one."),
        ),
        migrations.AddConstraint(
            "seat",
            models.UniqueConstraint(
                fields=["race", "player"], condition=models.Q(is_second=False), name="one_seat_per_player"
            ),
        ),
        migrations.CreateModel(
            "GuestStorage",
            [
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("bytes", models.BigIntegerField()),
            ],
        ),
    ]
