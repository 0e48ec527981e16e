"""What all background tasks share: a record of each run, and a way to send one that cannot hold up a request."""

import logging
from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec

from celery import current_app
from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.utils import timezone
from kombu.exceptions import KombuError
from redis import RedisError

from .models import TaskRun

P = ParamSpec("P")

_IMPATIENT = {"socket_timeout": 0.5, "socket_connect_timeout": 0.5, "max_retries": 0}
logger = logging.getLogger(__name__)


def recorded(work: Callable[P, None]) -> Callable[P, None]:
    @wraps(work)
    def run(*args: P.args, **kwargs: P.kwargs) -> None:
        try:
            work(*args, **kwargs)
        except Exception as error:
            _record(work.__name__, error=type(error).__name__, failures=F("failures") + 1)
            raise
        _record(work.__name__, error="", successes=F("successes") + 1)

    return run


def nudge(task: str, *args: object) -> None:
    """Ask a worker to start now. If the message is lost, the next sweep finds the work in the database."""

    def send() -> None:
        try:
            with current_app.connection_for_write(transport_options=_IMPATIENT) as connection:
                current_app.send_task(task, args, connection=connection, retry=False, expires=60)
        except (KombuError, RedisError, OSError) as error:
            logger.warning("%s could not be sent (%s), and waits for a sweep.", task, type(error).__name__)

    if settings.REDIS_URL:
        transaction.on_commit(send)


def _record(name: str, **changes: Any) -> None:
    now = timezone.now()
    TaskRun.objects.bulk_create([TaskRun(name=name, ended=now)], ignore_conflicts=True)
    TaskRun.objects.filter(name=name).update(ended=now, **changes)
