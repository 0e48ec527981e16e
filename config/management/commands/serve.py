import errno
import os
import socket
import sys
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection
from django.http.request import validate_host

from config import addresses, locks, request_counts, server_files
from config.backups import sqlite


class Command(BaseCommand):
    help = "Migrate, load the boards and serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--no-prepare", action="store_true", help="`tatami prepare` has been run already")

    def handle(self, *args: Any, host: str, port: int, no_prepare: bool, **options: Any) -> None:
        address = _free_address(host, port)
        if connection.vendor == "sqlite" and not locks.share(sqlite.lock_file()):
            raise CommandError("A backup is being restored. Start the site when that has ended.")
        with locks.alone(settings.DATA_DIR / "start-lock", wait=True):  # Servers that share the folder take turns.
            if not no_prepare:
                call_command("prepare")
            try:
                server_files.collect_static_files()
                counts = server_files.new_counts_folder()
            except OSError as error:
                raise CommandError(f"DATA_DIR ({settings.DATA_DIR}) could not be written: {error}.") from None

        own_hosts = []
        if not os.environ.get("ALLOWED_HOSTS", "").strip():
            own_hosts = [addresses.as_host(host), addresses.as_host(address), *addresses.on_the_network(address)]
        environment = os.environ | {request_counts.FOLDER: str(counts), addresses.OWN_HOSTS: " ".join(own_hosts)}
        environment[addresses.GREETING] = _greeting(address, port, [*settings.ALLOWED_HOSTS, *own_hosts])
        self.stdout.flush()
        # The server takes this process's place, so signals reach it and no connection is inherited.
        server = f"-P -m config.server.supervisor {address} {port} --workers {settings.WEB_WORKERS}"
        if not settings.REDIS_URL:
            server += " --background"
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


def _greeting(address: str, port: int, allowed: list[str]) -> str:
    """Offer only the addresses that will answer."""

    def answers(host: str) -> bool:
        return validate_host(host, allowed) and not settings.HTTPS

    here = addresses.on_this_machine(address)
    if answers(here):
        lines = [f"{settings.SITE_NAME} is at http://{here}:{port}/ (Ctrl+C stops it)"]
    else:
        names = ", ".join(settings.ALLOWED_HOSTS) + (" through a proxy with HTTPS" if settings.HTTPS else "")
        lines = [f"{settings.SITE_NAME} is listening at http://{here}:{port}/ for {names} (Ctrl+C stops it)"]
    lines += [
        f"From a phone on the same network: http://{host}:{port}/ ({interface})"
        for host, interface in addresses.on_the_network(address).items()
        if answers(host)
    ]
    return "\n".join(lines)
