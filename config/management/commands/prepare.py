import sys
from typing import Any

from django.core.management import BaseCommand, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from puzzles import shipped
from puzzles.terminal import progress


class Command(BaseCommand):
    help = "Migrate the database and load the boards that come with Tatami. Safe to repeat."

    def handle(self, *args: Any, **options: Any) -> None:
        executor = MigrationExecutor(connection)
        is_upgrade = executor.loader.applied_migrations and executor.migration_plan(executor.loader.graph.leaf_nodes())
        # An upgrade may take minutes, so it names each step.
        call_command("migrate", interactive=False, verbosity=int(bool(is_upgrade)), stdout=sys.stderr)
        shipped.load(track=lambda lines: progress(lines, "Proving and loading boards"))
