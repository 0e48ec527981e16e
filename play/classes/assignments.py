"""Setting, changing and deleting homework."""

from datetime import datetime
from random import Random
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from frontend.database import let_go
from play.groups.models import Member
from play.refusals import Conflict

from . import boards, teachers
from .models import AssignedBoard, Assignment

MAX_ASSIGNMENTS = 200
MAX_TITLE = 40
_TERMS = {"title": "title", "due": "due", "zone": "zone", "hints": "allows_hints", "timer": "shows_timer"}


def find(teacher: Member, assignment_id: UUID) -> Assignment:
    if not (assignment := Assignment.objects.filter(group=teacher.group_id, pk=assignment_id).first()):
        raise teachers.NoSuchClass
    return assignment


def create(teacher: Member, wish: dict[str, Any], rng: Random, now: datetime) -> Assignment:
    """Its boards are made before any row is held, since that can take seconds."""
    earlier = Assignment.objects.filter(group=teacher.group_id)
    key = wish.get("key")
    if key and (made := earlier.filter(key=key).first()):
        return made
    chosen, recipe = _boards_for(teacher, wish, rng)
    with transaction.atomic():
        teachers.in_turn(teacher)
        if key and (made := earlier.filter(key=key).first()):
            return made
        if earlier.count() >= MAX_ASSIGNMENTS:
            text = _("A class can have up to %(most)s assignments. Delete an old one first.")
            raise Conflict("too_many_assignments", text % {"most": MAX_ASSIGNMENTS})
        made = Assignment.objects.create(group_id=teacher.group_id, key=key, recipe=recipe, created=now, **_terms(wish))
        boards.store(made, chosen)
    return made


def change(assignment: Assignment, wish: dict[str, Any]) -> None:
    Assignment.objects.filter(pk=assignment.pk).update(**_terms(wish))


@transaction.atomic
def delete(teacher: Member, assignment_id: UUID) -> None:
    """Pupils keep what they have played."""
    find(teachers.in_turn(teacher), assignment_id).delete()


def describe(assignment: Assignment, now: datetime) -> dict[str, Any]:
    terms = {name: getattr(assignment, field) for name, field in _TERMS.items()}
    return terms | {"id": assignment.pk, "ends": assignment.ends, "today": assignment.today(now)}


def _terms(wish: dict[str, Any]) -> dict[str, Any]:
    return {field: wish[name] for name, field in _TERMS.items() if name in wish}


def _boards_for(
    teacher: Member, wish: dict[str, Any], rng: Random
) -> tuple[list[AssignedBoard], dict[str, Any] | None]:
    """Where each pupil is to have their own, these prove that such boards can be made."""
    if "numbers" in wish:
        return boards.listed(wish["game"], wish["numbers"]), None
    if "codes" in wish:
        return boards.own(wish["codes"]), None
    fresh, seen = wish["fresh"], boards.set_before(teacher.group_id)
    let_go()
    recipe = boards.recipe_for(wish["game"], fresh["size"], fresh["difficulty"], fresh["tables"])
    made, recipe = boards.fresh(recipe, fresh["count"], seen, rng)
    return made, boards.stored_form(recipe, fresh["count"]) if fresh["differs"] else None
