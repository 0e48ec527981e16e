"""How much guests may store. One can always become another, so they are counted by address, and all together.

Each limit for an address is meant to be out of a large school's reach.
"""

from django.conf import settings
from django.core.cache import caches
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.models import Player
from frontend import rates
from frontend.senders import network_in

from .api.refusal import Refusal
from .saves.models import GuestStorage

NEW_FROM_AN_ADDRESS_A_DAY = 10_000
NEW_IN_ALL_AN_HOUR = 100_000
BYTES_FROM_AN_ADDRESS_A_DAY = 300_000_000
BYTES_IN_ALL_AN_HOUR = 1_000_000_000
"""The bytes are counted in each process, so that a sync asks no other server."""
ROW_BYTES = 500
"""About what a player, a solve, a run or a membership takes, with its indexes."""

_HOUR, _DAY = 3600, 86_400


def admit(request: HttpRequest) -> None:
    """Count a new guest."""
    take_room(request, None, 2 * ROW_BYTES)
    if not rates.is_within(NEW_FROM_AN_ADDRESS_A_DAY, "guests", network_in(request.META), _DAY):
        raise _refusal(_DAY)
    if not rates.is_within(NEW_IN_ALL_AN_HOUR, "guests", "site", _HOUR):
        raise _refusal(_HOUR)


def take_room(request: HttpRequest, player: Player | None, size: int) -> None:
    """Count what a guest is about to store."""
    if player and not player.is_guest:
        return
    if _bytes_in_all() >= settings.GUEST_MEGABYTES * 10**6:
        raise _refusal(_HOUR)
    for limit, who, seconds in (
        (BYTES_FROM_AN_ADDRESS_A_DAY, network_in(request.META), _DAY),
        (BYTES_IN_ALL_AN_HOUR, "site", _HOUR),
    ):
        if not rates.is_within(limit, "guest bytes", who, seconds, cache="process", amount=size):
            raise _refusal(seconds)


def take_room_for_body(request: HttpRequest, player: Player, rows: int) -> None:
    if rows:
        take_room(request, player, int(request.META.get("CONTENT_LENGTH") or 0) + rows * ROW_BYTES)


def _bytes_in_all() -> int:
    return int(caches["process"].get_or_set("guest-storage", GuestStorage.total, 60) or 0)


def _refusal(seconds: int) -> Refusal:
    detail = _("The site has no room for more from guests just now. Sign in, or try again later.")
    return Refusal(429, "quota", detail, wait=rates.seconds_left(seconds))
