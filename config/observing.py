"""Gives each request an id, a log line and a count."""

import logging
import re
import secrets
import time

from django.http import HttpRequest, HttpResponse

from frontend.handler import Handler
from frontend.prefixes import bare

from . import metrics
from .logs import request_id

_GIVEN_ID = re.compile(r"[\w-]{8,64}", re.ASCII)
logger = logging.getLogger("tatami.requests")


class ObservedRequests:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        given = request.META.get("HTTP_X_REQUEST_ID", "")
        name = given if _GIVEN_ID.fullmatch(given) else secrets.token_hex(8)
        request_id.set(name)
        began = time.perf_counter()
        response = self.get_response(request)
        seconds = time.perf_counter() - began
        response["X-Request-ID"] = name
        # The route's pattern, not the address, which may hold a reset key or a whole board.
        route = bare(f"/{request.resolver_match.route}" if request.resolver_match else _unrouted(request, response))
        metrics.count_request(route, response.status_code, seconds)
        if logger.isEnabledFor(logging.INFO):
            fields = {"method": request.method, "route": route, "status": response.status_code}
            logger.info("request", extra={"fields": fields | {"ms": round(seconds * 1000)}})
        return response


def _unrouted(request: HttpRequest, response: HttpResponse) -> str:
    """Name what was answered before any route was looked up: a static file, or today's daily from memory."""
    if request.path.startswith("/static/"):
        return "/static/"
    return request.path if response.status_code == 200 else "other"
