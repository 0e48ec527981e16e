"""A link that lets a second device in. Its token can be typed, since an app installed from Safari opens no links."""

import re
import unicodedata
from datetime import datetime, timedelta

from django.db import transaction
from django.utils.crypto import get_random_string

from . import devices
from .models import Device, DeviceLink, Player

LASTS = timedelta(minutes=10)
_LENGTH = 14
_ALPHABET = "BCDFHJLMNPQRTVWXZ679"
"""60 bits in all, with no two that look alike."""
_MOST = 5


def make(player: Player, now: datetime) -> str:
    """A second press, or a second tab, leaves the first link working."""
    token, own = get_random_string(_LENGTH, _ALPHABET), DeviceLink.objects.filter(player=player)
    own.filter(pk__in=list(own.order_by("-pk").values_list("pk", flat=True)[_MOST - 1 :])).delete()
    DeviceLink.objects.create(key=devices.key_of(token), player=player, stamp=player.stamp, created=now)
    return token


def find(typed: str, now: datetime) -> DeviceLink | None:
    """Forgive case, spaces, dashes, a Japanese keyboard's wide letters, and the rest of a pasted link."""
    token = re.sub(r"[\s-]", "", unicodedata.normalize("NFKC", typed).rpartition("#")[2]).upper()
    links = DeviceLink.objects.filter(key=devices.key_of(token), created__gt=now - LASTS, player__deleted=None)
    link = links.select_related("player__account").first()
    return link if link and link.player.is_opened_by(link.stamp) else None


def spend(link: DeviceLink) -> bool:
    """Of two that use it at once, one gets True."""
    return bool(DeviceLink.objects.filter(pk=link.pk).delete()[0])


@transaction.atomic
def use(link: DeviceLink, name: str, now: datetime) -> tuple[Device, str] | None:
    """The player's row is held, so that a sign-up or a merge either comes first or ends this device too."""
    return devices.add(link.player, name, now) if link.player.lock() and spend(link) else None


def drop_old(now: datetime) -> None:
    DeviceLink.objects.filter(created__lte=now - LASTS).delete()
