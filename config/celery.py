"""The Celery app, and the one schedule that both beat and a laptop's background process follow."""

import os
from datetime import UTC, datetime

from celery import Celery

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

app = Celery("tatami", include=["puzzles.tasks", "play.tasks"])
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()
# A message that outlasts its period is dropped, so an outage leaves no backlog.
app.conf.beat_schedule = {
    task: {"task": task, "schedule": seconds, "last_run_at": _LONG_AGO, "options": {"expires": max(seconds, 60)}}
    for task, seconds in SCHEDULE.items()
}
