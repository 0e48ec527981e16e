"""The main process: it keeps the web processes and the background child running, and takes them along when it ends."""

import gc
import logging
import multiprocessing
import os
import resource
import signal
import socket
import subprocess
import sys
import threading
import time
from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from typing import Any

from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from config import addresses, lifeline
from config.logs import JsonFormatter

_MOST_CONNECTIONS = 2048
"""To one web process. Each costs a socket and no thread."""
_OPEN_FILES = 4096
_RESTART_SECONDS = 2
logger = logging.getLogger("tatami.server")


def serve(address: str, port: int, *, workers: int, background: bool) -> None:
    server = Granian(
        "config.asgi:application",
        address=address,
        port=port,
        interface=Interfaces.ASGINL,  # RSGI buffers a stream without limit, and takes a cut-off body for a whole one.
        workers=workers,
        websockets=False,
        backpressure=min(_MOST_CONNECTIONS, _allow_open_files() // 2),
        respawn_failed_workers=True,
        workers_kill_timeout=15,
        log_level=LogLevels.error,
    )
    # To granian, SIGHUP means reload. Here it means that the terminal has closed, unless under nohup.
    is_ignored = signal.getsignal(signal.SIGHUP) is signal.SIG_IGN
    hang_up = signal.SIG_IGN if is_ignored else server.signal_handler_interrupt
    server.on_startup(lambda: signal.signal(signal.SIGHUP, hang_up))
    if multiprocessing.get_start_method() == "fork":
        server.on_startup(_load_application)  # Once for all the web processes. It opens no connection and no thread.
    if background:
        keeper = partial(_keep_running, _start_scheduler(), is_stopping=lambda: server.interrupt_signal)
        threading.Thread(target=keeper, daemon=True).start()
    threading.Thread(target=_greet, args=(address, port), daemon=True).start()
    server.serve(target_loader=partial(_load_worker, os.getpid()), wrap_loader=False)


def _greet(address: str, port: int) -> None:
    """Someone will open the address as soon as they see it."""
    while True:
        try:
            socket.create_connection((addresses.on_this_machine(address).strip("[]"), port)).close()
        except OSError:
            time.sleep(0.05)
        else:
            # Not print, whose lock a web process could inherit while it is held.
            os.write(sys.stdout.fileno(), os.fsencode(os.environ[addresses.GREETING] + "\n"))
            return


def _allow_open_files() -> int:
    """Raise the limit, which starts at 256 on macOS and at 1,024 on Linux, and return it."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
    if 0 <= soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return wanted


def _load_worker(server: int) -> Any:
    # A fork inherits the main process's handlers, which would swallow a request to stop until Django has loaded.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_DFL)
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    lifeline.end_with(server)
    return _load_application()


def _load_application() -> Any:
    gc.disable()  # What is loaded now stays, so looking through it for garbage is wasted, now and later.
    from config.asgi import application

    gc.freeze()
    gc.enable()
    return application


def _start_scheduler() -> subprocess.Popen[bytes]:
    # It inherits the locks, since it outlives the server by a moment.
    return subprocess.Popen([sys.executable, "-P", "-m", "config.scheduler", str(os.getpid())], close_fds=False)


def _keep_running(scheduler: subprocess.Popen[bytes], *, is_stopping: Callable[[], bool]) -> None:
    while True:
        status = scheduler.wait()
        time.sleep(_RESTART_SECONDS)
        if is_stopping():
            return
        logger.error("Background work ended with status %s, and starts again.", status)
        try:
            scheduler = _start_scheduler()
        except OSError:
            logger.exception("Background work could not be started.")


def _main() -> None:
    parser = ArgumentParser()
    parser.add_argument("address")
    parser.add_argument("port", type=int)
    parser.add_argument("--workers", type=int, required=True)
    parser.add_argument("--background", action="store_true")
    console = logging.StreamHandler()
    console.setFormatter(JsonFormatter())
    logger.addHandler(console)
    logger.propagate = False  # Or it would log twice once Django has loaded.
    serve(**vars(parser.parse_args()))


if __name__ == "__main__":
    _main()
