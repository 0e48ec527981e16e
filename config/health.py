"""Probes and scrapes. They come before host and HTTPS checks, since they arrive by bare address."""

from typing import cast

from django.core.handlers.exception import convert_exception_to_response
from django.db import Error
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import resolve
from django.views.decorators.gzip import gzip_page

from frontend.handler import Handler
from puzzles.models import CatalogEntry

from . import metrics
from .observing import ObservedRequests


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
    """Ready means that boards can be read. Redis is not asked, since play goes on without it."""
    try:
        loaded = CatalogEntry.objects.exists()
    except Error:
        return _answer("the database cannot be read", 503)
    return _answer("ok", 200) if loaded else _answer("the boards are not loaded", 503)


def _answer(status: str, code: int) -> HttpResponse:
    return JsonResponse({"status": status}, status=code, headers={"Cache-Control": "no-store"})
