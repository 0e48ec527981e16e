"""The Celery app, and the one schedule that both beat and a laptop's background process follow."""

import os
import ssl
from datetime import UTC, datetime
from typing import Any
from urllib.parse import urlsplit

from celery import Celery
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

SCHEDULE = {
    "puzzles.tasks.schedule_dailies": 600,
    "puzzles.tasks.sweep_orders": 10,
    "puzzles.tasks.stock_pools": 30,
    "puzzles.tasks.verify_boards": 600,
    "play.tasks.summarise_play": 60,
    "play.tasks.clean_up": 3600,
}
"""Seconds between runs."""
_LONG_AGO = datetime.fromtimestamp(0, UTC)  # So that a beat which has just started runs each task at once.


def _tls_options() -> dict[str, Any]:
    """Left to itself, Celery accepts any certificate. Options in the URL replace these, and redis-py then checks."""
    if urlsplit(settings.REDIS_URL).scheme != "rediss":
        return {}
    return {"broker_use_ssl": {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}}


app = Celery("tatami", include=["puzzles.tasks", "play.tasks"])
app.config_from_object("django.conf:settings", namespace="CELERY")
app.add_defaults(_tls_options)
app.set_default()
# A message that outlasts its period is dropped, so an outage leaves no backlog.
app.conf.beat_schedule = {
    task: {"task": task, "schedule": seconds, "last_run_at": _LONG_AGO, "options": {"expires": max(seconds, 60)}}
    for task, seconds in SCHEDULE.items()
}
