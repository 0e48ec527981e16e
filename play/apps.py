from django.apps import AppConfig
from django.db.models.signals import post_migrate


class PlayConfig(AppConfig):
    name = "play"

    def ready(self) -> None:
        from puzzles.catalog import replaced

        from .editor_permissions import ensure_group
        from .feedback.reports import close_replaced

        post_migrate.connect(ensure_group, sender=self)
        replaced.connect(close_replaced)
