"""Limits on wrong codes, which never lock out a room.

Past its limit an address can still use the cards of any class that has been opened from it lately, by a teacher or by a
pupil. So a guesser has only those few cards to aim at, and a child who mashes keys holds up nobody.
"""

import hashlib
from uuid import UUID

from django.core.cache import cache
from django.http import HttpRequest
from django.utils.translation import gettext as _

from frontend import rates
from frontend.senders import network_in
from play.api.refusal import Refusal

from . import cards
from .models import Card

MISSES = 300
"""Five for each child of a full class, since a restart or another process may not know the room."""
MISS_SECONDS = 300
_KNOWN_SECONDS = 14 * 86_400


def look_up(request: HttpRequest, typed: str) -> Card:
    card, network = cards.find(typed), network_in(request.META)
    is_known = card and cache.get(_key(request, card.member.group_id))
    if not is_known and rates.count_of("card-misses", network, MISS_SECONDS) >= MISSES:
        detail = _("Too many wrong codes have come from this network. Check yours, or try again in a few minutes.")
        raise Refusal(429, "throttled", detail, wait=rates.seconds_left(MISS_SECONDS))
    if not card:
        rates.is_within(MISSES, "card-misses", network, MISS_SECONDS)
        raise unknown()
    note_class(request, card.member.group_id)
    return card


def unknown() -> Refusal:
    return Refusal(404, "unknown_card", _("That code is not right. Check each letter, or ask your teacher."))


def note_class(request: HttpRequest, class_id: UUID) -> None:
    cache.set(_key(request, class_id), True, _KNOWN_SECONDS)


def _key(request: HttpRequest, class_id: UUID) -> str:
    return "class-at:" + hashlib.sha256(f"{class_id} {network_in(request.META)}".encode()).hexdigest()[:24]
