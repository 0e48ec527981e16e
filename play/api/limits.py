"""Rate limits, counted with an atomic increment so that they hold under concurrency."""

import hashlib
import time
from typing import cast

from django.core.cache import cache
from django.http import HttpRequest
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

PER_MINUTE = {"general": 300, "solver": 60, "deal": 30, "report": 10, "invite": 60, "offline": 60}
"""For one signed-in player."""
CLASSROOM = 40
"""Guests are counted by address, and this many may share one."""
SCRIPT_ERRORS_PER_MINUTE = {"address": 10, "site": 60}


class CountingThrottle(BaseThrottle):
    def allow_request(self, request: Request, view: object) -> bool:
        return allows(request, getattr(view, "throttle_scope", "general"))

    def wait(self) -> float:
        return seconds_left(60)


class ScriptErrorThrottle(CountingThrottle):
    def allow_request(self, request: Request, view: object) -> bool:
        return is_within_both(SCRIPT_ERRORS_PER_MINUTE, "errors", request)


def allows(request: HttpRequest | Request, scope: str) -> bool:
    if request.user.is_authenticated:
        return is_within(PER_MINUTE[scope], scope, f"user {request.user.pk}")
    return is_within(PER_MINUTE[scope] * CLASSROOM, scope, address_of(request))


def address_of(request: HttpRequest | Request) -> str:
    return f"address {BaseThrottle().get_ident(cast(Request, request))}"


def is_within_both(limits: dict[str, int], scope: str, request: Request, seconds: int = 60) -> bool:
    """The address is asked first, so that one cannot use up the whole site's share."""
    shares = ((limits["address"], address_of(request)), (limits["site"], "site"))
    return all(is_within(limit, scope, who, seconds) for limit, who in shares)


def is_within(limit: int, scope: str, who: str, seconds: int = 60) -> bool:
    """Count one more in the present span of time, and say whether that is allowed."""
    key = _key(scope, who, seconds)
    if cache.add(key, 1, 2 * seconds):
        return True
    try:
        return int(cache.incr(key)) <= limit
    except ValueError:  # Redis was flushed, or failed, between the two calls.
        return True


def count_of(scope: str, who: str, seconds: int) -> int:
    return int(cache.get(_key(scope, who, seconds), 0))


def seconds_left(seconds: int) -> float:
    return seconds - time.time() % seconds


def _key(scope: str, who: str, seconds: int) -> str:
    return f"limit:{scope}:{int(time.time() // seconds)}:{hashlib.sha256(who.encode()).hexdigest()[:24]}"
