from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        from . import celery  # noqa: F401 - makes ours the app that tasks are sent through
