"""Background work without Redis: a low-priority child of `tatami serve` that ends with it."""

import logging
import os
import signal
import sys
import threading
import time
from collections.abc import Callable

import django
from django.db import close_old_connections
from django.utils.module_loading import import_string

from . import lifeline
from .celery import SCHEDULE

logger = logging.getLogger(__name__)


def main(server: int) -> None:
    os.nice(15)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    lifeline.end_with(server)
    sys.setswitchinterval(0.001)  # A task that holds SQLite's write lock must not wait long for one that computes.
    django.setup()
    # Each task has a thread, so that one which runs for minutes delays no other.
    threads = [
        threading.Thread(target=_repeat, args=[name, import_string(name), seconds], name=name)
        for name, seconds in SCHEDULE.items()
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()


def _repeat(name: str, task: Callable[[], None], seconds: float) -> None:
    while True:
        due = time.monotonic() + seconds
        try:
            task()
        except Exception:
            logger.exception("%s failed, and will run again.", name)
        close_old_connections()
        time.sleep(max(1, due - time.monotonic()))


if __name__ == "__main__":
    main(int(sys.argv[1]))
