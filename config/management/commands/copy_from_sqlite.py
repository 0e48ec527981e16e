import os
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.contrib.auth.models import Group
from django.core.management import BaseCommand, CommandError, call_command
from django.db import transaction

from accounts.models import User
from config import backups
from puzzles.models import Board


class Command(BaseCommand):
    help = "Copy a SQLite site into the new, empty database at DATABASE_URL. Stop that site first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="tatami.sqlite3, from a site of this same release")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        backups.require_format(file, "sqlite")
        call_command("migrate", interactive=False, verbosity=0)
        if User.objects.exists() or Board.objects.exists():
            raise CommandError("The database at DATABASE_URL is in use. Give a new, empty one.")
        with tempfile.TemporaryDirectory() as folder:
            dump = Path(folder) / "site.jsonl"
            arguments = "dumpdata --format jsonl --natural-foreign -v 0 -e contenttypes -e auth.permission -o"
            command = [sys.executable, "-P", "-m", "config.cli", *arguments.split(), str(dump)]
            if subprocess.run(command, env=os.environ | {"DATABASE_URL": f"sqlite:///{file.resolve()}"}).returncode:
                raise CommandError(f"{file} could not be read. Run `tatami prepare` on that site first.")
            with transaction.atomic():
                Group.objects.all().delete()  # Migrating made the Editors group, and the copy brings its own.
                call_command("loaddata", str(dump), verbosity=0)
        self.stderr.write(
            f"Copied. Accounts: {User.objects.count():,}. Boards: {Board.objects.count():,}.", style_func=str
        )
