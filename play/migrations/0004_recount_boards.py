from datetime import UTC, datetime
from typing import Any

from django.db import migrations


def mark_for_recount(apps: Any, schema_editor: Any) -> None:
    """Stored figures may hold times that no hand could reach. The summary task counts these boards afresh."""
    plays = apps.get_model("play", "BoardPlay").objects.using(schema_editor.connection.alias)
    plays.update(updated=datetime.fromtimestamp(0, UTC))


class Migration(migrations.Migration):
    dependencies = [("play", "0003_find_early_solves")]
    operations = [migrations.RunPython(mark_for_recount, migrations.RunPython.noop)]
