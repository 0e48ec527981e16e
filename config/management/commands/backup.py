from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand
from django.db import DatabaseError
from django.utils import timezone

from config import backups
from play.dashboard.models import Backup


class Command(BaseCommand):
    help = "Copy the database to a file, while the site runs. An earlier backup of that name is kept, under its date."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if earlier := backups.back_up(file):
            self.stderr.write(f"The earlier backup is now {earlier}.", style_func=str)
        with suppress(DatabaseError):  # A backup is taken before an upgrade, which may be what brings this table.
            Backup.objects.update_or_create(pk=1, defaults={"ended": timezone.now()})
        self.stderr.write(f"Backed up to {file}.", style_func=str)
