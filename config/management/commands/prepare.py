from typing import Any

from django.core.management import BaseCommand, call_command

from puzzles import shipped
from puzzles.terminal import progress


class Command(BaseCommand):
    help = "Migrate the database and load the boards that come with Tatami. Safe to repeat."

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("migrate", interactive=False, verbosity=0)
        shipped.load(track=lambda lines: progress(lines, "Proving and loading boards"))
