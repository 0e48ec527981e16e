"""Making a guest a player, and how long they are kept."""

from datetime import date, datetime, timedelta
from uuid import UUID

from django.db import IntegrityError, transaction
from django.utils.crypto import salted_hmac

from frontend.database import write

from . import devices
from .models import Device, Kind, Player

KEPT = timedelta(days=400)
KEPT_WITH_LITTLE = timedelta(days=60)
_REPEATS_FOR = timedelta(minutes=2)


def enrol(shared: str, name: str, now: datetime) -> tuple[Device, str]:
    """Return a new guest's device with its cookie.

    `shared` is a secret that one browser's tabs have in common. So two that ask at once, or one whose answer was lost,
    get the same player. That lasts only briefly, since scripts can read it.
    """
    seed = UUID(devices.key_of(shared)[:32])
    if earlier := Device.objects.select_related("player__account").filter(seed=seed).first():
        if earlier.opens and abs(now - earlier.created) < _REPEATS_FOR:
            return earlier, _token(earlier.player.uuid)
        Device.objects.filter(pk=earlier.pk).update(seed=None)
    try:
        with transaction.atomic():
            player = Player.objects.create(kind=Kind.GUEST, created=now, **_visit(now.date()))
            return _first_device(player, name, now, seed)
    except IntegrityError:
        twin = Device.objects.select_related("player__account").get(seed=seed)
        return twin, _token(twin.player.uuid)


def from_session(guest: str, name: str, now: datetime) -> tuple[Device, str] | None:
    """Release 0.1 named a guest in their session. Give that browser the cookie, if they have any runs or seats."""
    player = Player.objects.filter(uuid=guest, kind=Kind.GUEST, deleted=None).first()
    return _first_device(player, name, now, None) if player else None


def note_visit(guest: Player, today: date) -> None:
    if guest.is_guest:
        statement = "UPDATE accounts_player SET seen = %s, expires = %s WHERE id = %s AND kind = 'guest'"
        write(statement, [*_visit(today).values(), guest.pk])


def _visit(today: date) -> dict[str, date]:
    return {"seen": today, "expires": today + KEPT_WITH_LITTLE}


def _first_device(player: Player, name: str, now: datetime, seed: UUID | None) -> tuple[Device, str]:
    token, fields = _token(player.uuid), {"name": name, "seed": seed, "created": now, "seen": now.date()}
    return Device.objects.get_or_create(key=devices.key_of(token), player=player, defaults=fields)[0], token


def _token(player: UUID) -> str:
    """It can be worked out again for a repeat. Only its hash is checked, so it outlasts a change of SECRET_KEY."""
    return salted_hmac("first device", player.hex, algorithm="sha256").hexdigest()
