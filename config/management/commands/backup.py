from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from config import backups


class Command(BaseCommand):
    help = "Copy the database to a new file. The site can go on running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        backups.back_up(file)
        self.stderr.write(f"Backed up to {file}.", style_func=str)
