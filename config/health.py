"""Probes and scrapes. They come before host and HTTPS checks, since they arrive by bare address."""

import tempfile
from pathlib import Path
from typing import cast

from django.conf import settings
from django.core.handlers.exception import convert_exception_to_response
from django.db import Error, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import resolve
from django.views.decorators.gzip import gzip_page

from frontend import errors
from frontend.handler import Handler
from puzzles.models import CatalogEntry

from . import metrics
from .observing import ObservedRequests

_ROOM_BYTES = 256 * 1024


def answer_probes(get_response: Handler) -> Handler:
    scrape = ObservedRequests(cast(Handler, convert_exception_to_response(gzip_page(metrics.expose))))

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path == "/healthz":
            return _answer("ok", 200)
        if request.path == "/readyz":
            return _readiness()
        if request.path == "/metrics" and "Authorization" in request.headers:
            request.resolver_match = resolve(request.path)  # Names it in the log and the counts.
            return scrape(request)
        return get_response(request)

    return middleware


def _readiness() -> HttpResponse:
    """Ready means that boards can be read and progress stored. Redis is not asked, since play goes on without it."""
    is_sqlite = connection.vendor == "sqlite"
    fault = _fault_of(Path(connection.settings_dict["NAME"]).parent if is_sqlite else settings.DATA_DIR)
    if fault and is_sqlite:
        return _answer(fault, 503)
    try:
        loaded = CatalogEntry.objects.exists()
    except Error:
        return _answer("the database cannot be read", 503)
    if not loaded:
        return _answer("the boards are not loaded", 503)
    # PostgreSQL keeps its data elsewhere, and a 503 would take every server that shares the folder out of use.
    return _answer("ok", 200, warning=fault) if fault else _answer("ok", 200)


def _fault_of(folder: Path) -> str | None:
    """Try a write, since the free space that a disk reports overlooks quotas and a read-only mount."""
    try:
        with tempfile.TemporaryFile(dir=folder) as file:
            file.write(bytes(_ROOM_BYTES))
    except OSError as error:
        return "the disk is full" if errors.is_disk_full(error) else "the disk cannot be written to"
    return None


def _answer(status: str, code: int, **more: str) -> HttpResponse:
    return JsonResponse({"status": status, **more}, status=code, headers={"Cache-Control": "no-store"})
