"""A player's devices: letting one in, finding it by its cookie, and signing it out."""

import hashlib
import secrets
from datetime import date, datetime
from uuid import UUID

from django.db import transaction

from frontend.database import write

from .models import Device, DeviceLink, Player

MOST = 20
"""For one player. Past it, the one that has been away longest is signed out."""
_BROWSERS = {"Edg": "Edge", "SamsungBrowser": "Samsung Internet", "Firefox": "Firefox", "FxiOS": "Firefox"}
_BROWSERS |= {"Chrome": "Chrome", "CriOS": "Chrome", "Safari": "Safari"}
_SYSTEMS = {"iPhone": "iPhone", "iPad": "iPad", "Android": "Android", "CrOS": "Chromebook", "Windows": "Windows"}
_SYSTEMS |= {"Mac": "Mac", "Linux": "Linux"}


def key_of(token: str) -> str:
    """A backup holds only this, so it opens no player."""
    return hashlib.sha256(token.encode()).hexdigest()


def find(token: str) -> Device | None:
    return Device.objects.select_related("player__account").filter(key=key_of(token)).first()


def name_of(user_agent: str) -> str:
    """Only enough for a player to tell theirs apart."""
    parts = (next((name for sign, name in names.items() if sign in user_agent), "") for names in (_SYSTEMS, _BROWSERS))
    return " · ".join(filter(None, parts))


def add(player: Player, name: str, now: datetime) -> tuple[Device, str]:
    """Return the device with its cookie."""
    token = f"{player.uuid}.{secrets.token_urlsafe(32)}"
    for ended in (False, True):
        oldest = player.devices.filter(has_ended=ended).order_by("-seen", "-created")[MOST - 1 :]
        Device.objects.filter(pk__in=list(oldest.values_list("pk", flat=True))).delete()
    fields = {"stamp": player.stamp, "name": name, "created": now, "seen": now.date()}
    return Device.objects.create(key=key_of(token), player=player, **fields), token


def player_in(token: str) -> str:
    """Whom a device was added for, which is the space that its browser keeps them in."""
    return token.partition(".")[0]


def of_player(player: Player) -> list[Device]:
    return list(player.devices.filter(has_ended=False, stamp=player.stamp).order_by("created"))


def note_visit(token: str, today: date) -> None:
    write('UPDATE accounts_device SET seen = %s WHERE "key" = %s', [today, key_of(token)])


@transaction.atomic
def end(player: Player, device_id: UUID) -> None:
    """It may have made links, so those end too."""
    player.devices.filter(pk=device_id).update(has_ended=True)
    DeviceLink.objects.filter(player=player).delete()


def end_all(guest: Player, heir: Player) -> None:
    """A guest's device may be a stranger's, so it never comes to open more than that guest.

    Each learns that what it has not sent is the heir's.
    """
    guest.devices.update(has_ended=True, player=heir)
    DeviceLink.objects.filter(player=guest).delete()
