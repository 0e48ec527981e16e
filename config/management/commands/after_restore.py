from typing import Any

from django.core.management import BaseCommand, call_command

from play.saves import sync


class Command(BaseCommand):
    help = "Migrate a restored database, and have devices upload what it lacks. `restore` runs this itself."

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("prepare")
        sync.begin_epoch()
        self.stderr.write("Restored. Each device will upload its saves again at its next sync.", style_func=str)
