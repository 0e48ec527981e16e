"""Holding each request to its route's rate and size of body, under any server."""

import time
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from frontend import errors, rates
from frontend.handler import Handler
from frontend.limits import limits_of


class RouteLimits:
    """It stands outside the compression, which is much of a long list's cost, and before anything reads a body."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        began = time.thread_time()
        response = self.get_response(request)
        if (rate := limits_of(request.resolver_match).rate) in rates.COSTLY and response.status_code != 429:
            rates.charge(rate, request, time.thread_time() - began)
        return response

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        limits, length = limits_of(request.resolver_match), request.META.get("CONTENT_LENGTH") or "0"
        if str(length).isdecimal() and int(length) > limits.body:
            return errors.too_large(request, limits.body)
        if request.path.startswith("/api/") and limits.rate in rates.PER_MINUTE:
            return None  # The API counts these itself, once it knows the player.
        if wait := rates.wait_for(limits.rate, request):
            response = errors.explain(
                request, 429, "throttled", _("Too many tries"), _("Wait a minute, then try again.")
            )
            response["Retry-After"] = str(wait)
            return response
        return None
