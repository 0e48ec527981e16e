import math
from typing import Any

from django.core.management import BaseCommand, call_command

from accounts import deletion
from accounts.models import Player, User
from play.saves import sync


class Command(BaseCommand):
    help = "Migrate a restored database, and have devices upload what it lacks. `restore` runs this itself."

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("prepare")
        sync.begin_epoch()
        if deleted := deletion.close_marked():
            deletion.erase(Player.objects.filter(deleted__isnull=False), math.inf)
            self.stderr.write(f"Players who were deleted since the backup, and now again: {deleted}.", style_func=str)
            if not User.objects.filter(is_superuser=True, is_active=True).exists():
                self.stderr.write("No administrator is left. Make one with `tatami createsuperuser`.", style_func=str)
        self.stderr.write("Restored. Each device will upload its saves again at its next sync.", style_func=str)
