"""Rate limits, counted with an atomic increment so that they hold under concurrency."""

import hashlib
import time

from django.core.cache import cache
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

PER_MINUTE = {"general": 300, "solver": 60, "deal": 30, "report": 10}
"""For one signed-in player."""
CLASSROOM = 40
"""Guests are counted by address, and this many may share one."""


class CountingThrottle(BaseThrottle):
    def allow_request(self, request: Request, view: object) -> bool:
        scope = getattr(view, "throttle_scope", "general")
        if request.user.is_authenticated:
            who, limit = f"user {request.user.pk}", PER_MINUTE[scope]
        else:
            who, limit = f"address {self.get_ident(request)}", PER_MINUTE[scope] * CLASSROOM
        key = f"limit:{scope}:{int(time.time() // 60)}:{hashlib.sha256(who.encode()).hexdigest()[:24]}"
        if cache.add(key, 1, 120):
            return True
        try:
            return int(cache.incr(key)) <= limit
        except ValueError:  # Redis was flushed, or failed, between the two calls.
            return True

    def wait(self) -> float:
        return 60 - time.time() % 60
