"""What may be cached, and for how long."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import TypeVar

from django.core.cache import caches
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils import timezone
from django.utils.cache import patch_vary_headers

from frontend import compression
from frontend.handler import Handler
from frontend.language import language_of
from puzzles.days import release_of

R = TypeVar("R", bound=HttpResponseBase)
View = TypeVar("View", bound=Callable[..., HttpResponseBase])

PRIVATE = {"Cache-Control": "private, no-store"}
_SECONDS = 300  # Short, so that an editor's change and a new release show soon.
_remembered_views: dict[Callable[..., HttpResponseBase], int] = {}


def for_everyone(response: R) -> R:
    """Let a CDN keep a response for a few minutes, and never past midnight."""
    now = timezone.now()
    to_midnight = release_of(now.date()) + timedelta(days=1) - now
    response["Cache-Control"] = f"public, max-age={min(_SECONDS, int(to_midnight.total_seconds()))}"
    return response


def remembered(view: View, seconds: int = _SECONDS) -> View:
    """Have `remember_today` keep a view's answer. It must depend on nothing but `page_key`, and have few addresses."""
    _remembered_views[view] = seconds
    return view


def page_key(request: HttpRequest, day: date) -> str:
    """All that a remembered answer may depend on. The query and the cookies are no part of it."""
    packing = "br" if compression.takes_brotli(request) else "gzip" in request.META.get("HTTP_ACCEPT_ENCODING", "")
    return f"{day}|{language_of(request)}|{packing}|{request.scheme}://{request.get_host()}{request.path}"


def remember_today(get_response: Handler) -> Handler:
    """Answer for `remembered` views from this process's memory. A released daily's board never changes."""
    paths: set[str] = set()  # Learnt from the first answers, so that a hit needs no routing.

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method != "GET":
            return get_response(request)
        day = timezone.now().date()  # Read once, so that an answer begun before midnight is not kept for the next day.
        if request.path in paths and (kept := caches["process"].get(page_key(request, day))):
            response = HttpResponse(kept[0], headers=kept[1])
            return for_everyone(response) if "public" in _control_of(response) else response
        response = get_response(request)
        if seconds := _kept_for(request, response):
            paths.add(request.path)
            answer = response.content, dict(response.headers)
            caches["process"].set(page_key(request, day), answer, seconds)
        return response

    return middleware


def compress_remembered(get_response: Handler) -> Handler:
    """It stands inside the gzip middleware, which passes what is compressed already."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.method == "GET" and _kept_for(request, response) and compression.takes_brotli(request):
            response.content = compression.compress(response.content)
            response["Content-Encoding"], response["Content-Length"] = "br", len(response.content)
            patch_vary_headers(response, ["Accept-Encoding"])
        return response

    return middleware


def _kept_for(request: HttpRequest, response: HttpResponse) -> int:
    route, is_shared = request.resolver_match, response.status_code == 200 and "private" not in _control_of(response)
    return _remembered_views.get(route.func, 0) if route and is_shared else 0


def _control_of(response: HttpResponse) -> str:
    return response.get("Cache-Control", "")
