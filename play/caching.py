"""What may be cached, and for how long."""

from collections.abc import Callable
from datetime import timedelta
from typing import TypeVar

from django.core.cache import caches
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils import timezone

from .streaks import release_of

R = TypeVar("R", bound=HttpResponseBase)

PRIVATE = {"Cache-Control": "private, no-store"}
_SECONDS = 300  # Short, so that an editor's change and a new release show soon.
_BUSIEST = ("/", "/api/v1/daily/today/")

Handler = Callable[[HttpRequest], HttpResponse]


def for_everyone(response: R) -> R:
    """Let a CDN keep a response for a few minutes, and never past midnight."""
    now = timezone.now()
    to_midnight = release_of(now.date()) + timedelta(days=1) - now
    response["Cache-Control"] = f"public, max-age={min(_SECONDS, int(to_midnight.total_seconds()))}"
    return response


def remember_today(get_response: Handler) -> Handler:
    """Answer the two busiest addresses from this process's memory. A released daily never changes, so that is safe."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path not in _BUSIEST or request.method != "GET":
            return get_response(request)
        zipped = "gzip" in request.META.get("HTTP_ACCEPT_ENCODING", "")
        key = f"{timezone.now().date()}{request.scheme}{request.get_host()}{request.path}{zipped}"
        if kept := caches["process"].get(key):
            return for_everyone(HttpResponse(kept[0], headers=kept[1]))
        response = get_response(request)
        if response.status_code == 200:
            caches["process"].set(key, (response.content, dict(response.headers)), _SECONDS)
        return response

    return middleware
