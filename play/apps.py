from django.apps import AppConfig
from django.db.models.signals import post_migrate


class PlayConfig(AppConfig):
    name = "play"

    def ready(self) -> None:
        from .editors import ensure_group

        post_migrate.connect(ensure_group, sender=self)
