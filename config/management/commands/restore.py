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

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        if not replace:
            raise CommandError("Restoring replaces everything in the database. Add --replace to go ahead.")
        backups.restore(file)
        call_command("after_restore")
