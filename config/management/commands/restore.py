from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command

from config import backups


class Command(BaseCommand):
    help = "Replace the database with a backup. Stop the site first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--replace", action="store_true", help="confirms that the present data is to go")
        parser.add_argument(
            "--ignore-connections", action="store_true", help="on PostgreSQL, go on though a pooler is connected"
        )

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        if not replace:
            raise CommandError("Restoring replaces everything in the database. Add --replace to go ahead.")
        with backups.site_stopped(ignore_connections=options.get("ignore_connections", False)):
            backups.restore(file, lambda line: self.stderr.write(line, style_func=str))
            call_command("after_restore")
