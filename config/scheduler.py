"""Background work without Redis: a low-priority child of `tatami serve` that ends with it."""

import logging
import os
import signal
import sys
import threading
import time

import django
from django.db import close_old_connections
from django.utils.module_loading import import_string

from .celery import SCHEDULE

logger = logging.getLogger(__name__)


def main(server: int) -> None:
    os.nice(15)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_end_with, args=[server], daemon=True).start()
    django.setup()
    due = dict.fromkeys(SCHEDULE, 0.0)
    while True:
        for task, seconds in SCHEDULE.items():
            if time.monotonic() >= due[task]:
                due[task] = time.monotonic() + seconds
                try:
                    import_string(task)()
                except Exception:
                    logger.exception("%s failed, and will run again.", task)
                close_old_connections()
        time.sleep(1)


def _end_with(server: int) -> None:
    """Watch the parent, which may be killed with no chance to tell its child."""
    while os.getppid() == server:
        time.sleep(0.3)
    os._exit(0)


if __name__ == "__main__":
    main(int(sys.argv[1]))
