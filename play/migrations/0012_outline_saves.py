from typing import Any

from django.db import migrations, models
from django.db.models import Count, F, OuterRef, Subquery, Sum
from django.db.models.functions import Coalesce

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
    dependencies = [("play", "0011_final_results")]

    operations = [
        migrations.RunPython(fill_in, migrations.RunPython.noop),
        migrations.RemoveField("save", "outlined"),
        migrations.AlterField(
            "changecounter", "bytes", models.BigIntegerField(default=0, help_text="Of all their saves.")
        ),
        migrations.AlterField("changecounter", "rounds", models.PositiveIntegerField(default=0)),
        migrations.AlterField("solve", "round", models.PositiveIntegerField(default=1)),
    ]
