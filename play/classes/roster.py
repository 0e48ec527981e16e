"""A class as its teachers see it."""

from datetime import datetime
from typing import Any

from django.db.models import Count, Q

from accounts.models import Kind, Player
from play.groups.models import Group, Member

from . import assignments, cards, progress, pupils, teachers


def of_teacher(player: Player) -> list[dict[str, Any]]:
    is_pupil = Q(members__left=None, members__player__kind=Kind.PUPIL)
    classes = Group.objects.filter(pk__in=teachers.present().filter(player=player).values("group")).order_by("created")
    return [
        dict(row) for row in classes.annotate(pupils=Count("members", filter=is_pupil)).values("id", "name", "pupils")
    ]


def describe(teacher: Member, now: datetime) -> dict[str, Any]:
    if not (group := Group.objects.filter(pk=teacher.group_id).first()):
        raise teachers.NoSuchClass
    everyone = list(pupils.everyone().filter(group=group).select_related("card", "player"))
    present = [pupil for pupil in everyone if not pupil.left]
    staff = teachers.present().filter(group=group).values_list("pk", "player__account__email", "is_owner")
    return {
        "id": group.pk,
        "name": group.name,
        "shows_table": group.shows_table,
        "invite": group.invite,
        "pupils": list(map(_pupil, present)),
        "removed": [_pupil(pupil) for pupil in everyone if pupil.left],
        "teachers": [
            {"id": pk, "email": email, "is_owner": owns, "you": pk == teacher.pk} for pk, email, owns in staff
        ],
        "assignments": _assignments(group, present, now),
    }


def _pupil(member: Member) -> dict[str, Any]:
    return {
        "id": member.player and member.player.uuid,
        "name": member.nickname,
        "card": cards.printed(member.card.code),
    }


def _assignments(group: Group, present: list[Member], now: datetime) -> list[dict[str, Any]]:
    sized = group.assignments.annotate(size=Count("boards", filter=Q(boards__member=None)))
    found = list(sized.order_by("-due", "-created"))
    solved, listed = progress.solved_counts(found), []
    for assignment in found:
        owing = list(filter(assignment.is_for, present))
        finished = sum(solved[assignment.pk][pupil.pk] == assignment.size for pupil in owing)
        figures = {"boards": assignment.size, "pupils": len(owing), "finished": finished}
        listed.append(assignments.describe(assignment, now) | figures)
    return listed
