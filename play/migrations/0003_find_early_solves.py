from datetime import UTC, date, datetime, time
from typing import Any

from django.db import migrations


def find_early_solves(apps: Any, schema_editor: Any) -> None:
    """Have dailies that were solved while the server's clock was behind, and never credited, looked at again."""
    alias = schema_editor.connection.alias
    saves, solves, dailies = (
        apps.get_model(name)._default_manager.using(alias) for name in ("play.Save", "play.Solve", "puzzles.Daily")
    )
    days = dict(dailies.values_list("board__digest", "date"))
    for solve in solves.filter(daily_date=None, digest__in=dailies.values("board__digest")):
        day = days[solve.digest]
        release = datetime.combine(day, time(), UTC)
        rounds = saves.filter(user=solve.user_id, digest=solve.digest).values_list("data", flat=True)
        if any(_was_played_as_daily(save, day, release) for save in rounds):
            solves.filter(pk=solve.pk).update(counts_from=release)


def _was_played_as_daily(save: Any, day: date, release: datetime) -> bool:
    ends = (move["at"] for log in save["logs"] for move in log["moves"][-1:])
    return day.isoformat() == str(save["date"]) or any(at >= release.timestamp() * 1000 for at in ends)


class Migration(migrations.Migration):
    dependencies = [("play", "0002_outlines_and_quotas"), ("puzzles", "0001_initial")]

    operations = [migrations.RunPython(find_early_solves, migrations.RunPython.noop)]
