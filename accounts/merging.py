"""Merging a guest into another player. Once it has begun it is carried through, here or by background work."""

from collections.abc import Callable, Generator, Iterator
from datetime import datetime

from django.db import transaction

from . import devices
from .models import Player

STEPS: list[Callable[[Player, Player], Iterator[object]]] = []
"""How other apps move what a guest has. Each may be repeated or cut off, and yields after each short write."""


class Overtaken(Exception):
    """The heir has been closed meanwhile."""


@transaction.atomic
def begin(guest: Player, heir: Player, now: datetime) -> bool:
    """Close the guest. False if either has gone, or the guest has signed up meanwhile."""
    both = Player.objects.select_for_update(no_key=True).filter(pk__in=[guest.pk, heir.pk], deleted=None).order_by("pk")
    found = {player.pk: player for player in both}
    if len(found) < 2 or not found[guest.pk].is_guest:
        return False
    Player.objects.filter(merged_into=guest).update(merged_into=heir)
    Player.objects.filter(pk=guest.pk).update(deleted=now, merged_into=heir)
    devices.end_all(guest, heir)
    return True


def carry_out(player: Player) -> Generator[object, None, bool]:
    """Return whether nothing of a closed player's is left to move.

    Guests go into one heir in turn, so that each finds the one before it whole.
    """
    if not (closed := Player.objects.select_related("merged_into").filter(pk=player.pk).first()):
        return False
    if not (heir := closed.merged_into) or heir.deleted:
        return True
    try:
        for guest in Player.objects.filter(merged_into=heir).order_by("deleted", "pk"):
            for step in STEPS:
                yield from step(guest, heir)
    except Overtaken:
        return False
    return True


def hold(heir: Player) -> None:
    """Call it first in each transaction of a step."""
    if not heir.lock():
        raise Overtaken
