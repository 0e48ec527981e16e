from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from config import backups


class Command(BaseCommand):
    help = "Copy the database to a file, while the site runs. An earlier backup of that name is kept, under its date."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if earlier := backups.back_up(file):
            self.stderr.write(f"The earlier backup is now {earlier}.", style_func=str)
        self.stderr.write(f"Backed up to {file}.", style_func=str)
