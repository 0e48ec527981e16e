from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from frontend import rates
from frontend.limits import limits_of


class PlayerThrottle(BaseThrottle):
    """Count the rates that go by the player. config/route_limits.py has counted the others."""

    def allow_request(self, request: Request, view: object) -> bool:
        rate = limits_of(request.resolver_match).rate
        self._seconds = rates.wait_for(rate, request) if rate in rates.PER_MINUTE else 0
        return not self._seconds

    def wait(self) -> float:
        return self._seconds
