import errno
import os
import shutil
import socket
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command


class Command(BaseCommand):
    help = "Migrate, load the boards and serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--no-prepare", action="store_true", help="`tatami prepare` has been run already")

    def handle(self, *args: Any, host: str, port: int, no_prepare: bool, **options: Any) -> None:
        address = _free_address(host, port)
        if not no_prepare:
            call_command("prepare")
        _collect_static_files()

        # The workers add up their counts through files, which start from nothing with each server.
        counts = settings.DATA_DIR / f"metrics-{socket.gethostname()}-{port}"
        shutil.rmtree(counts, ignore_errors=True)
        counts.mkdir()
        environment = dict(os.environ, PROMETHEUS_MULTIPROC_DIR=str(counts))
        if not environment.get("ALLOWED_HOSTS"):
            environment["ALLOWED_HOSTS"] = ",".join([*settings.ALLOWED_HOSTS, *_own_addresses(address)])
        if not settings.REDIS_URL:
            subprocess.Popen([sys.executable, "-m", "config.scheduler", str(os.getpid())])
        shown = "127.0.0.1" if address == "0.0.0.0" else f"[{address}]" if ":" in address else address
        self.stdout.write(f"{settings.SITE_NAME} is at http://{shown}:{port}/ (Ctrl+C stops it)")
        self.stdout.flush()
        # The server takes this process's place, so signals reach it and no connection is inherited.
        server = f"""-m granian config.wsgi:application --interface wsgi --host {address} --port {port}
            --workers {settings.WEB_WORKERS} --blocking-threads 1 --respawn-failed-workers --no-ws
            --workers-kill-timeout 15 --log-level error"""
        os.execve(sys.executable, [sys.executable, *server.split()], environment | {"PYTHONUNBUFFERED": "1"})


def _free_address(host: str, port: int) -> str:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as probe:
            return str(probe.getsockname()[0])
    except (OSError, OverflowError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            advice = f"Stop what is using it, or choose another: make run PORT={port + 1}, or --port {port + 1}."
            raise CommandError(f"Port {port} is already in use. {advice}") from None
        raise CommandError(f"Cannot listen on {host}, port {port}: {error}.") from None


def _own_addresses(address: str) -> list[str]:
    """List the addresses by which a phone on the same network would reach this server."""
    if address != "0.0.0.0":
        return [] if ":" in address else [address]
    try:
        return socket.gethostbyname_ex(socket.gethostname())[2]
    except OSError:
        return []


def _collect_static_files() -> None:
    root = Path(settings.STATIC_ROOT)
    done = root.with_suffix(".collected")
    if done.exists():
        return
    call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=["rest_framework", "i18n"])
    for earlier in root.parent.glob("*.collected"):
        shutil.rmtree(earlier.with_suffix(""), ignore_errors=True)
        earlier.unlink(missing_ok=True)
    done.touch()
