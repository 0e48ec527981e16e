"""How a reply names a player."""

from typing import Any

from rest_framework import serializers as s

from accounts.models import Kind, Player

from .bodies import Body


class PlayerSerializer(Body):
    id = s.UUIDField()
    kind = s.ChoiceField(Kind.choices)


def describe(player: Player) -> dict[str, Any]:
    return {"id": player.uuid, "kind": player.kind}
