from django.apps import AppConfig
from django.db.models.signals import post_migrate, pre_delete


class PlayConfig(AppConfig):
    name = "play"

    def ready(self) -> None:
        from accounts.models import User
        from puzzles.catalog import replaced

        from .editor_permissions import ensure_group
        from .feedback.reports import close_replaced
        from .groups.deleted_accounts import leave_groups
        from .own_boards.offers import withdraw_offers
        from .races.seats import leave_races

        post_migrate.connect(ensure_group, sender=self)
        # First, since an offer takes its turn before the account's row.
        pre_delete.connect(withdraw_offers, sender=User)
        pre_delete.connect(leave_groups, sender=User)
        pre_delete.connect(leave_races, sender=User)
        replaced.connect(close_replaced)
