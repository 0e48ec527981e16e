"""The Celery app, and the one schedule that both beat and a laptop's background process follow."""

import logging
import os
import ssl
import sys
from datetime import UTC, datetime
from importlib import import_module
from typing import Any
from urllib.parse import urlsplit

from celery import Celery, signals
from celery.loaders.app import AppLoader
from django.conf import settings
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created
from kombu import Queue

from frontend.database import time_limit

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

SCHEDULE = {
    "puzzles.tasks.schedule_dailies": 600,
    "puzzles.tasks.sweep_orders": 10,
    "puzzles.tasks.stock_pools": 30,
    "puzzles.tasks.verify_boards": 600,
    "play.tasks.summarise_play": 60,
    "play.tasks.erase_players": 60,
    "play.tasks.send_reminders": 10,
    "play.tasks.clean_up": 3600,
    "play.tasks.fit_par": 3600,
}
"""Seconds between runs."""
_HANDED_OVER = ["puzzles.tasks.top_up", "puzzles.tasks.fill_order"]
_QUEUE_SECONDS = 2 * max(SCHEDULE.values())
"""Redis drops a queue that nothing has used for this long. By then its every message has expired."""
_LONG_AGO = datetime.fromtimestamp(0, UTC)  # So that a beat which has just started runs each task at once.


def _tls_options() -> dict[str, Any]:
    """Left to itself, Celery accepts any certificate. Options in the URL replace these, and redis-py then checks."""
    if urlsplit(settings.REDIS_URL).scheme != "rediss":
        return {}
    return {"broker_use_ssl": {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}}


class _Loader(AppLoader):
    def import_from_cwd(self, module: str, *args: Any, **kwargs: Any) -> Any:
        """Celery would look first in the folder that the site was started in, where a stray file could be run."""
        return import_module(module)


_path = list(sys.path)
app = Celery("tatami", loader=f"{__name__}:_Loader", include=["puzzles.tasks", "play.tasks"])
sys.path[:] = _path  # Its support for Django adds that folder too.
app.config_from_object("django.conf:settings", namespace="CELERY")
app.add_defaults(_tls_options)
app.set_default()
# A message that outlasts its period is dropped, so an outage leaves no backlog.
app.conf.beat_schedule = {
    task: {"task": task, "schedule": seconds, "last_run_at": _LONG_AGO, "options": {"expires": max(seconds, 60)}}
    for task, seconds in SCHEDULE.items()
}
# A worker takes from its queues in turn. With one for each task, a backlog of one kind starves no other.
app.conf.task_routes = {task: {"queue": task} for task in [*SCHEDULE, *_HANDED_OVER]}
app.conf.task_queues = [
    Queue(name, routing_key=name, expires=_QUEUE_SECONDS) for name in ["celery", *SCHEDULE, *_HANDED_OVER]
]


@signals.after_setup_logger.connect
@signals.after_setup_task_logger.connect
def _follow_log_level(logger: logging.Logger, loglevel: int, **signal: Any) -> None:
    """Celery puts its own default in place of LOG_LEVEL. Any other --loglevel stands."""
    if loglevel == logging.WARNING:
        logger.setLevel(settings.LOG_LEVEL)


@signals.worker_init.connect
def _limit_statements(**signal: Any) -> None:
    """A task that is killed at its time limit would leave its statement running, and its connection taken."""
    connection_created.connect(_set_time_limit)


def _set_time_limit(connection: BaseDatabaseWrapper, **signal: Any) -> None:
    if connection.vendor == "postgresql":
        connection.connection.execute(time_limit(settings.CELERY_TASK_TIME_LIMIT - 10))
