"""A pupil's card: making one, and letting its holder in."""

from datetime import datetime
from random import SystemRandom
from typing import Any
from uuid import UUID

from django.core import signing
from django.db import transaction
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts import devices, typed_codes
from accounts.models import Device, Player

from .models import Card

_LENGTH = 12  # 52 bits.
_TICKETS = signing.Signer(salt="hand in")


def new_code() -> str:
    return typed_codes.new(_LENGTH, SystemRandom())


def printed(code: str) -> str:
    return "-".join(code[start : start + 4] for start in range(0, _LENGTH, 4))


def find(typed: str) -> Card | None:
    working = Card.objects.filter(member__left=None, member__player__deleted=None, member__player__isnull=False)
    return working.select_related("member__player").filter(code=typed_codes.tidy(typed)).first()


@transaction.atomic
def let_in(card: Card, now: datetime) -> tuple[Device, str] | None:
    """The pupil's row is held, so that replacing the card either comes first or ends this device too."""
    pupil = card.member.player
    return devices.add(pupil, "", now) if pupil and pupil.lock() and find(card.code) else None


def about(pupil: Player) -> dict[str, Any]:
    """What me/ adds."""
    card = Card.objects.select_related("member").filter(member__player=pupil).first()
    if not card:
        return {}
    return {"pupil": {"name": card.member.nickname, "ticket": _TICKETS.sign(f"{pupil.uuid.hex}.{_seal(card)}")}}


def read_ticket(ticket: str) -> tuple[UUID, Player | None] | None:
    """Whom a ticket names, and that pupil if it still holds. It ends with the card that it came from."""
    try:
        name, _, seal = _TICKETS.unsign(ticket).partition(".")
    except signing.BadSignature:
        return None
    cards = Card.objects.select_related("member__player").filter(member__player__deleted=None)
    card = cards.filter(member__player__uuid=name).first()
    return UUID(name), card.member.player if card and constant_time_compare(seal, _seal(card)) else None


def _seal(card: Card) -> str:
    return salted_hmac("card", card.code, algorithm="sha256").hexdigest()[:16]
