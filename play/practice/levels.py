"""A player's practice levels, merged from their devices."""

from collections.abc import Iterable
from typing import Any

from django.db import transaction

from accounts.models import Player
from play.player_lock import lock_player

from .models import PracticeLevel

FIELDS = ("game", "technique", "level", "run", "at")


def of(player: Player) -> list[dict[str, Any]]:
    return list(map(dict, PracticeLevel.objects.filter(player=player).order_by("game", "technique").values(*FIELDS)))


def merge(player: Player, given: Iterable[dict[str, Any]]) -> None:
    """The latest stands. Levels that release 0.1 kept have no time, and of those the highest does."""
    with transaction.atomic():
        lock_player(player)
        known = of(player)
        in_order = sorted([*known, *given], key=lambda each: (each["at"], each["level"], each["run"]))
        standing = {(each["game"], each["technique"]): each for each in in_order}.values()
        PracticeLevel.objects.bulk_create(
            [PracticeLevel(player=player, **each) for each in standing if each not in known],
            update_conflicts=True,
            unique_fields=["player", "game", "technique"],
            update_fields=["level", "run", "at"],
        )
