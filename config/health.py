"""Probes for a load balancer. They come before host and HTTPS checks, since probes arrive by bare address."""

from django.db import Error
from django.http import HttpRequest, HttpResponse, JsonResponse

from play.caching import Handler
from puzzles.models import CatalogEntry


def answer_probes(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path == "/healthz":
            return _answer("ok", 200)
        if request.path == "/readyz":
            return _readiness()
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
