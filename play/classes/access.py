"""Who may teach. A class holds children's cards, so a device link is not enough: the account must be signed in."""

from uuid import UUID

from django.http import HttpRequest
from django.utils import timezone

from play.api.access import player_of, user_of
from play.groups.models import Member

from . import teachers


def teacher_at(request: HttpRequest, class_id: UUID) -> Member:
    """Everyone else gets the same 404 as for a class that does not exist."""
    teacher = teachers.teacher_of(class_id, player_of(request) if user_of(request) else None)
    teachers.note_use(teacher.group, timezone.now().date())
    return teacher
