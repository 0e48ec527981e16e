"""A player's groups. Whether they are merged or deleted, no week that has ended changes."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import cast

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import merging
from accounts.models import Kind, Player
from play.guest_limits import ROW_BYTES
from play.personal_data.moving import move_rows
from play.personal_data.sections import About, fields_of

from . import kept_results, membership, reactions
from .models import KeptResult, Member, Reaction


def merge(guest: Player, heir: Player) -> Iterator[object]:
    """Where both are in a group, the heir's membership is left, and owns the group if either did."""
    now, theirs, own = cast(datetime, guest.deleted), *map(kept_results.record_of, (guest.pk, heir.pk))
    stays = Member.objects.filter(player=guest)
    shared = set(stays.filter(group__members__player=heir).values_list("group", flat=True))
    for player, record, changing in ((guest, theirs, theirs | own), (heir, own, theirs)):
        for member in list(Member.objects.filter(player=player)):
            # A provisional week takes the merge in, unless it has both, whose results would then be doubled.
            today = now.date() - timedelta(member.group_id not in shared)
            yield from kept_results.keep(member, record, kept_results.in_ended_weeks(member, changing, today))
    yield from move_rows(Reaction, guest, heir, "member", "game", "date")
    for group_id in set(stays.values_list("group", flat=True)):
        with transaction.atomic():
            merging.hold(heir)
            membership.lock_group(group_id)
            present = membership.present().filter(group=group_id)
            if (leaving := present.filter(player=guest).first()) and present.filter(player=heir).exists():
                membership.close_stay(leaving, timezone.now())
                if leaving.is_owner:
                    present.filter(player=heir).update(is_owner=True)
            stays.filter(group=group_id).update(player=heir)
        yield group_id


def erase(player: Player) -> Iterator[object]:
    """Their groups pass on, and ended weeks keep their places with no name."""
    stays = Member.objects.filter(player=player)
    for group_id in list(stays.filter(left=None).values_list("group", flat=True)):
        with transaction.atomic():
            membership.lock_group(group_id)
            for member in stays.filter(group=group_id, left=None):
                membership.end_stay(member, timezone.now())
        yield group_id
    stays = stays.exclude(left=None)
    if not stays.update(nickname=""):
        return
    own = kept_results.record_of(player.pk)
    for member in list(stays):
        yield from kept_results.keep(member, own, kept_results.in_ended_weeks(member, own, timezone.now().date()))
        stay = stays.filter(pk=member.pk)
        yield stay.update(player=None) if KeptResult.objects.filter(member=member).exists() else stay.delete()


def summary(player: Player, now: datetime) -> dict[str, object]:
    nicknames = list(membership.among_friends().filter(player=player).values_list("nickname", flat=True))
    return {"groups": len(nicknames), "nickname": nicknames[-1] if nicknames else None}


def guest_bytes() -> int:
    return ROW_BYTES * sum(table.objects.filter(player__kind=Kind.GUEST).count() for table in (Member, Reaction))


WORTH_KEEPING = Exists(Member.objects.filter(player=OuterRef("pk"), left=None))
_GROUPS = About(_("Your groups and classes, with your name in each. A group’s members see your daily times."))
_REACTIONS = About(_("Your reactions to friends’ results, for %(days)s days."), days=reactions.KEPT)
SECTIONS = {
    "groups": fields_of(Member, "group__name", "nickname", "is_owner", "joined", "left", order="joined", about=_GROUPS),
    "reactions": fields_of(Reaction, "member__group__name", "game", "date", "cheer", about=_REACTIONS),
}
