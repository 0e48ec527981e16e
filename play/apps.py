from django.apps import AppConfig
from django.db.models.signals import post_migrate


class PlayConfig(AppConfig):
    name = "play"

    def ready(self) -> None:
        from accounts import deletion
        from puzzles.catalog import replaced
        from puzzles.intake import copied

        from .editor_permissions import ensure_group
        from .feedback.reports import close_replaced
        from .groups.deleted_accounts import leave_groups
        from .groups.membership import stay_ending
        from .own_boards.offers import note_copy, withdraw_offers
        from .races.moderating import follow_group
        from .races.seats import leave_races
        from .saves.deleted_accounts import erase_saves, stop_syncs

        post_migrate.connect(ensure_group, sender=self)
        stay_ending.connect(follow_group)
        deletion.STEPS += [stop_syncs, leave_groups, leave_races, withdraw_offers, erase_saves]
        copied.connect(note_copy)
        replaced.connect(close_replaced)
