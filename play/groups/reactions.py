"""A few fixed reactions on a member's result. With no free text, there is nothing to moderate."""

from collections import Counter, defaultdict
from datetime import date, timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Player
from play.player_lock import lock_player
from play.refusals import Conflict
from puzzles.engine.board import Game

from . import membership, results
from .models import Member, Reaction

KEPT = timedelta(days=30)


@transaction.atomic
def leave(
    group_id: UUID, player: Player, member_id: UUID, game: Game, day: date, cheer: str | None, today: date
) -> None:
    """It replaces the player's earlier one on that result. None takes that away."""
    lock_player(player)
    membership.lock_group(group_id)
    member = membership.fellow_of(membership.member_of(group_id, player), member_id)
    has_result = member.pk in results.of_members([member], game, day, day).get(day, {})
    if member.player_id == player.pk or not has_result or day <= today - KEPT:
        raise Conflict("no_result", _("You can react to another member’s result from the last 30 days."))
    own = {"member": member, "game": game, "date": day, "player": player}
    Reaction.objects.filter(**own).delete()
    if cheer:
        Reaction.objects.create(**own, cheer=cheer)


def on_day(viewer: Member, game: Game, day: date) -> dict[UUID, dict[str, Any]]:
    """By member, the fields that their row gains."""
    found: dict[UUID, dict[str, Any]] = defaultdict(lambda: {"reactions": Counter(), "your_reaction": None})
    rows = Reaction.objects.filter(member__group=viewer.group_id, game=game, date=day)
    for member, player, cheer in rows.values_list("member", "player", "cheer"):
        found[member]["reactions"][cheer] += 1
        if player == viewer.player_id:
            found[member]["your_reaction"] = cheer
    return found
