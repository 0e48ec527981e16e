"""A teacher's classes, and a pupil's place in theirs."""

from collections.abc import Iterator

from django.db import transaction

from accounts.models import Player
from play.groups import membership
from play.groups.models import Member
from play.personal_data.sections import fields_of

from . import teachers
from .models import AssignedBoard, Assignment, Card


def erase(player: Player) -> Iterator[object]:
    """It comes before the groups' own step, which would hand a class to a pupil."""
    stays = Member.objects.filter(player=player, group__is_class=True)
    for class_id in list(stays.values_list("group", flat=True)):
        with transaction.atomic():
            membership.lock_group(class_id)
            for member in stays.filter(group=class_id):
                member.delete() if player.is_pupil else teachers.end_stay(member)
        yield class_id


SECTIONS = {
    "homework": fields_of(
        Assignment, "group__name", "title", "due", "zone", order="due", owner="group__members__player"
    )
}
LEFT_OUT = {Card: "It is a secret.", AssignedBoard: "A pupil's saves name the boards that they have opened."}
