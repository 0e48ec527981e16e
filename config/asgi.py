"""What `tatami serve` runs: config.wsgi's application, behind a front that lets no request hold up another."""

import os
import sys
from typing import Any

from django.conf import settings
from django.urls import reverse

from .server.front import Front
from .server.lanes import Lanes

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
sys.setswitchinterval(0.001)  # After each query, a thread waits this long for one that is computing.

if settings.EMAIL_URL:
    settings.EMAIL_BACKEND = "config.server.mail.EmailBackend"
_database: dict[str, Any] = settings.DATABASES["default"]
if "pool" in _database["OPTIONS"]:
    _database.update(ENGINE="config.server.postgresql", CONN_HEALTH_CHECKS=False)  # It makes its own check.

from . import wsgi  # noqa: E402 - this sets Django up, so it follows the settings

reverse("today")  # Imports every view now, so that the first requests do not race to.
application = Front(wsgi.application, Lanes(settings.SOLVER_SLOTS))
