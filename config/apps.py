import os
from typing import Any

from django.apps import AppConfig
from django.conf import settings
from django.contrib.admin import apps as admin

from frontend import compiling, lookups  # noqa: F401 - registers `holds`


class AdminConfig(admin.AdminConfig):
    default = False
    default_site = "config.admin_site.Site"


class SiteConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        from . import celery  # noqa: F401 - makes ours the app that tasks are sent through

        compiling.compile_into(settings.LOCALE_PATHS[0])

        # libpq's other variables fill in what DATABASE_URL leaves out. This one would overrule the host that it names.
        database: dict[str, Any] = settings.DATABASES["default"]
        if database.get("HOST") or "host" in database["OPTIONS"]:
            os.environ.pop("PGHOSTADDR", None)
