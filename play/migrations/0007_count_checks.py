from typing import Any

from django.db import migrations, models
from django.db.models.functions import Cast


def count_checks(apps: Any, schema_editor: Any) -> None:
    """Read each stored solve's Checks from its log. Only boards on which Check was pressed are read."""
    alias = schema_editor.connection.alias
    saves, solves = (apps.get_model(name)._default_manager.using(alias) for name in ("play.Save", "play.Solve"))
    as_text = Cast("data", models.TextField())
    checked = saves.alias(text=as_text).filter(text__contains='"check"')
    for user, digest in list(checked.values_list("user", "digest").distinct()):
        if solve := solves.filter(user=user, digest=digest).first():
            rounds = saves.filter(user=user, digest=digest).order_by("round").values_list("round", "data")
            logs = [log for number, save in rounds if solve.round in (None, number) for log in save["logs"]]
            if checks := _checks_in(_log_of(solve, logs)):
                solves.filter(pk=solve.pk).update(checks=checks)


def _log_of(solve: Any, logs: list[Any]) -> list[Any]:
    """A solve took its time, its hints and, if it was believed, its moment from the log that finished."""

    def likeness(log: Any) -> tuple[bool, bool, bool]:
        ends_then = any(abs(move["at"] - solve.finished.timestamp() * 1000) < 1 for move in log["moves"][-1:])
        hints = sum(move["do"] == "hint" for move in log["moves"])
        return ends_then, log["elapsed"] == solve.elapsed_ms, hints == solve.hints

    return list(max(logs, key=likeness)["moves"]) if logs else []


def _checks_in(moves: list[Any]) -> int:
    effects = ("add", "remove", "mark", "unmark")
    asked = [not any(map(move.get, effects)) for move in moves if move["do"] == "check"]
    return sum(asked) or min(len(asked), 1)


class Migration(migrations.Migration):
    dependencies = [("play", "0006_groups")]

    operations = [migrations.RunPython(count_checks, migrations.RunPython.noop)]
