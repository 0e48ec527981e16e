"""A link that lets a second device in. Its token can be typed, since an app installed from Safari opens no links."""

from datetime import datetime, timedelta
from random import SystemRandom

from django.db import transaction

from . import devices, typed_codes
from .models import Device, DeviceLink, Player

LASTS = timedelta(minutes=10)
_LENGTH = 14  # 60 bits.
_MOST = 5


def make(player: Player, now: datetime) -> str:
    """A second press, or a second tab, leaves the first link working."""
    token, own = typed_codes.new(_LENGTH, SystemRandom()), DeviceLink.objects.filter(player=player)
    own.filter(pk__in=list(own.order_by("-pk").values_list("pk", flat=True)[_MOST - 1 :])).delete()
    DeviceLink.objects.create(key=devices.key_of(token), player=player, stamp=player.stamp, created=now)
    return token


def find(typed: str, now: datetime) -> DeviceLink | None:
    token = typed_codes.tidy(typed)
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
