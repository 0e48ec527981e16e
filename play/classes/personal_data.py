"""A teacher's classes, and a pupil's place in theirs."""

from collections.abc import Iterator

from django.db import transaction

from accounts.models import Player
from play.groups import membership
from play.groups.models import Member

from . import pupils, tasks, teachers


def erase(player: Player) -> Iterator[object]:
    """It comes before the groups' own step, which would hand a class to a pupil."""
    stays = Member.objects.filter(player=player, group__is_class=True)
    for class_id in list(stays.values_list("group", flat=True)):
        with transaction.atomic():
            membership.lock_group(class_id)
            for member in stays.filter(group=class_id):
                member.delete() if player.is_pupil else teachers.end_stay(member)
        yield class_id


SPANS = {"removed_pupil": pupils.REMOVED_ARE_KEPT, "unused_class": tasks.UNUSED_IS_KEPT}
