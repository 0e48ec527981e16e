from django.apps import AppConfig
from django.db.models.signals import post_migrate

from . import features


class PlayConfig(AppConfig):
    name = "play"

    def ready(self) -> None:
        from accounts import deletion, merging

        from .editor_permissions import ensure_group
        from .saves.guest_merge import move_saves
        from .saves.personal_data import erase_saves, stop_syncs

        post_migrate.connect(ensure_group, sender=self)
        features.load("listeners")
        deletion.STEPS += [stop_syncs, *features.gather("personal_data", "erase"), erase_saves]
        # Groups note how their ended weeks stand before any solve moves.
        merging.STEPS += [*features.gather("personal_data", "merge"), move_saves]
