"""How often a route may be used. Counts are atomic increments, so that they hold under concurrency."""

import hashlib
import math
import time

from django.core.cache import caches
from django.http import HttpRequest

from .senders import address_in

PER_MINUTE = {"general": 300, "solver": 60, "deal": 30, "report": 10, "invite": 60, "offline": 60}
"""For one signed-in player."""
CLASSROOM = 40
"""Guests are counted by address, and this many may share one."""
PUBLIC_PER_MINUTE = {"pages": 12_000, "lists": 3_000, "links": 600, "previews": 600, "documents": 120}
"""For one address, in each process. These read no cookie and ask no other server."""
COSTLY = {"lists", "links", "previews", "documents"}
"""One of these may cost a hundred times what another does, so the CPU time that they take is limited too."""
CPU_BURST_SECONDS = 3
CPU_SHARE = 0.05
SCRIPT_ERRORS = "script errors"
SCRIPT_ERRORS_PER_MINUTE = {"address": 10, "site": 60}
UNCOUNTED = "uncounted"
"""For a cheap read that the manual promises not to count. One address still holds only its share of a lane."""


def wait_for(rate: str, request: HttpRequest) -> int:
    """Count a request. Return 0 if it may go on, and otherwise the seconds until one may."""
    if rate == UNCOUNTED:
        return 0
    if rate in COSTLY and (overdrawn := _cpu_owed(rate, request) - CPU_BURST_SECONDS) > 0:
        return math.ceil(overdrawn / CPU_SHARE)
    if rate in PUBLIC_PER_MINUTE:
        is_allowed = is_within(PUBLIC_PER_MINUTE[rate], rate, address_of(request), cache="process")
    elif rate == SCRIPT_ERRORS:
        is_allowed = is_within_both(SCRIPT_ERRORS_PER_MINUTE, rate, request)
    elif request.user.is_authenticated:
        is_allowed = is_within(PER_MINUTE[rate], rate, f"user {request.user.pk}")
    else:
        is_allowed = is_within(PER_MINUTE[rate] * CLASSROOM, rate, address_of(request))
    return 0 if is_allowed else seconds_left(60)


def charge(rate: str, request: HttpRequest, cpu_seconds: float) -> None:
    """What an address owes is paid off at `CPU_SHARE` of each second."""
    seconds = (_cpu_owed(rate, request) + cpu_seconds) / CPU_SHARE
    caches["process"].set(_cpu_key(rate, request), time.monotonic() + seconds, math.ceil(seconds))


def address_of(request: HttpRequest) -> str:
    return f"address {address_in(request.META)}"


def is_within_both(limits: dict[str, int], scope: str, request: HttpRequest, seconds: int = 60) -> bool:
    """The address is asked first, so that one cannot use up the whole site's share."""
    shares = ((limits["address"], address_of(request)), (limits["site"], "site"))
    return all(is_within(limit, scope, who, seconds) for limit, who in shares)


def is_within(limit: int, scope: str, who: str, seconds: int = 60, *, cache: str = "default", amount: int = 1) -> bool:
    """Count one more in the present span of time, and say whether that is allowed."""
    key = _key(scope, who, seconds)
    if count := getattr(caches[cache], "count", None):
        return bool(count(key, amount, 2 * seconds) <= limit)
    if caches[cache].add(key, amount, 2 * seconds):
        return amount <= limit
    try:
        return int(caches[cache].incr(key, amount)) <= limit
    except ValueError:  # It was dropped between the two calls.
        return True


def count_of(scope: str, who: str, seconds: int) -> int:
    return int(caches["default"].get(_key(scope, who, seconds), 0))


def seconds_left(seconds: int) -> int:
    return math.ceil(seconds - time.time() % seconds)


def _cpu_owed(rate: str, request: HttpRequest) -> float:
    paid_at: float = caches["process"].get(_cpu_key(rate, request), 0)
    return max(0, paid_at - time.monotonic()) * CPU_SHARE


def _cpu_key(rate: str, request: HttpRequest) -> str:
    return f"cpu:{rate}:{address_in(request.META)}"


def _key(scope: str, who: str, seconds: int) -> str:
    return f"limit:{int(time.time() // seconds)}:{hashlib.sha256(f'{scope} {who}'.encode()).hexdigest()[:24]}"
