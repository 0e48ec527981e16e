"""A poll is the same for a whole room, and mostly unchanged. So it is answered early, and mostly from memory."""

import gzip
import re
import time
from typing import Any, NamedTuple

from django.core.cache import caches
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.urls import ResolverMatch
from django.utils import timezone
from rest_framework.renderers import JSONRenderer

from frontend.database import read
from frontend.handler import Handler

from . import limits

_POLL = re.compile(r"/api/v1/races/(\w{1,8})/")
_MS = 1000
"""No revision marks a patch that is drawn or a host who has gone, so those may be this old."""
_LOOK_SECONDS = 0.25


class Kept(NamedTuple):
    revision: int
    looked: float
    good: range
    """The milliseconds in which its state holds."""
    rest: bytes
    """The document, after its `now`."""
    headers: dict[str, str]


def answer_polls(get_response: Handler) -> Handler:
    route: ResolverMatch | None = None

    def middleware(request: HttpRequest) -> HttpResponse:
        nonlocal route
        if request.method != "GET" or not (poll := _POLL.fullmatch(request.path)):
            return get_response(request)
        now, code = round(timezone.now().timestamp() * 1000), poll[1]
        kept: Kept | None = caches["process"].get(f"poll:{code}")
        if kept and now in kept.good and _holds(request, code, kept) and not limits.was_guessing(request):
            request.resolver_match = route  # So that the log has the route, and not the code.
            return _reply(request, kept, now)
        response = get_response(request)
        if response.status_code == 200 and getattr(response, "is_for_all", False):
            route = request.resolver_match
            caches["process"].set(f"poll:{code}", _keep(response), _MS / 1000)
        return response

    return middleware


def _holds(request: HttpRequest, code: str, kept: Kept) -> bool:
    """Whoever names the revision that they have will ask again, so a look that another has just taken will do."""
    has_it = f"seen={kept.revision}" in request.META.get("QUERY_STRING", "").split("&")
    if has_it and time.monotonic() - kept.looked < _LOOK_SECONDS:
        return True
    try:
        if not read("SELECT 1 FROM play_race WHERE code = %s AND revision = %s", [code, kept.revision]):
            return False
    except DatabaseError:
        return False  # The view says what is wrong.
    if has_it:
        caches["process"].set(f"poll:{code}", kept._replace(looked=time.monotonic()), _MS / 1000)
    return True


def _keep(response: Any) -> Kept:
    race = dict(response.data)
    now = race.pop("now")
    until = min(moment for moment in (now + _MS, race["starts"], race["deadline"]) if moment and moment > now)
    headers = {name: value for name, value in response.items() if name not in ("Content-Length", "Content-Encoding")}
    return Kept(race["revision"], time.monotonic(), range(now, until), JSONRenderer().render(race)[1:], headers)


def _reply(request: HttpRequest, kept: Kept, now: int) -> HttpResponse:
    body = b'{"now":%d,%s' % (now, kept.rest)
    if "gzip" in request.META.get("HTTP_ACCEPT_ENCODING", ""):
        return HttpResponse(gzip.compress(body, 1), headers=kept.headers | {"Content-Encoding": "gzip"})
    return HttpResponse(body, headers=kept.headers)
