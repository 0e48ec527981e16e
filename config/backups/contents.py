"""Whether a backup is this program's, and whole. Its own list of migrations says which tables it must have."""

from collections.abc import Collection
from pathlib import Path

from django.core.management import CommandError
from django.db.migrations.loader import MigrationLoader

_OURS = {"accounts", "play", "puzzles"}


def require_ours(source: Path, migrations: Collection[tuple[str, str]], tables: Collection[str]) -> None:
    loader = MigrationLoader(None)
    if not {(app, "0001_initial") for app in _OURS} <= set(migrations):
        raise CommandError(f"{source} is not a backup of a Tatami site. Nothing was changed.")
    if unknown := sorted(key for key in migrations if key[0] in _OURS and key not in loader.disk_migrations):
        migration = ".".join(unknown[0])
        raise CommandError(
            f"{source} is from a later release or another program: it has {migration}. Nothing was changed."
        )
    state = loader.project_state([key for key in migrations if key in loader.graph.nodes])
    models = state.apps.get_models(include_auto_created=True)
    if missing := sorted({model._meta.db_table for model in models}.difference(tables)):
        raise CommandError(f"{source} is not a whole backup: it lacks {missing[0]}. Nothing was changed.")
