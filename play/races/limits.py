"""Limits on guessing codes and on opening races. A class shares one address, and must meet neither."""

from functools import partial

from django.core.cache import caches
from django.http import HttpRequest
from django.utils.translation import gettext as _
from rest_framework.request import Request

from accounts.models import Player
from frontend import rates
from frontend.senders import address_in
from play.api.access import player_of
from play.api.refusal import Refusal
from play.groups import membership

from . import codes, seats
from .models import Race

MISSES = 240
"""Different wrong codes from one address in `MISS_SECONDS`: four for each player of a full race."""
MISS_SECONDS = 300
RACES_PER_HOUR = 60
"""For one player, rematches included."""
GUESTS_PER_HOUR = {"address": 600, "site": 10_000}

_HOUR = 3600


def look_up(request: HttpRequest | Request, typed: str) -> Race | None:
    """Find a race by its code. Every route and page does it here, so that none is a free way to guess.

    Past the limit a right guess is refused like a wrong one, unless the asker has a seat in that race.
    """
    code, address = codes.tidy(typed), rates.address_of(request)
    race = Race.objects.filter(code=code).first() if codes.is_well_formed(code) else None
    if race and race.is_for_class and not _is_in_class(race, player_of(request)):
        race = None
    if is_guessing(request):
        player = player_of(request)
        if not (race and seats.find(race, player)):
            detail = _("Too many wrong codes have been tried from this network. Wait a few minutes, then try again.")
            raise Refusal(429, "throttled", detail, wait=rates.seconds_left(MISS_SECONDS))
    # A code counts once, however many pages go on polling a race that has been deleted.
    elif not race and rates.is_within(1, "race-miss", f"{address} {code!a}", MISS_SECONDS):
        rates.is_within(MISSES, "race-misses", address, MISS_SECONDS)
        caches["process"].delete(_guessing_key(request))
    return race


def is_guessing(request: HttpRequest | Request) -> bool:
    return rates.count_of("race-misses", rates.address_of(request), MISS_SECONDS) >= MISSES


def was_guessing(request: HttpRequest) -> bool:
    """As of a second ago at most, for wrong codes that went to other processes."""
    return bool(caches["process"].get_or_set(_guessing_key(request), partial(is_guessing, request), 1))


def count_opening(request: Request, player: Player) -> None:
    if not rates.is_within(RACES_PER_HOUR, "races", str(player.pk), _HOUR):
        detail = _("You can open up to %(races)s races an hour. Try again later.") % {"races": RACES_PER_HOUR}
    elif player.is_guest and not rates.is_within_both(GUESTS_PER_HOUR, "races", request, _HOUR):
        detail = _("Guests have opened too many races this hour. Sign in, or try again later.")
    else:
        return
    raise Refusal(429, "quota", detail, wait=rates.seconds_left(_HOUR))


def _guessing_key(request: HttpRequest | Request) -> str:
    return f"guessing:{address_in(request.META)}"


def _is_in_class(race: Race, player: Player | None) -> bool:
    """Its standings hold children's names. A seat is enough, since a rematch may have left its class."""
    seat = seats.find(race, player)
    is_member = player and race.group_id and membership.present().filter(group=race.group_id, player=player).exists()
    return bool(is_member or (seat and not seat.is_removed))
