"""A teacher's routes for their classes. Each change answers with the class as it then stands."""

import base64
import binascii
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import Player
from play.api.access import refuse_pupil, require_player, signed_in
from play.api.replies import private
from play.groups.models import Member
from play.refusals import Invalid

from . import bodies, guessing, name_lists, pupils, roster, teachers
from .access import teacher_at


class ClassesView(APIView):
    @extend_schema(responses=bodies.ClassesSerializer)
    def get(self, request: Request) -> Response:
        """The classes that the account teaches."""
        return private({"classes": roster.of_teacher(_account(request))})

    @extend_schema(request=bodies.NewClassSerializer, responses={201: bodies.ClassSerializer})
    def post(self, request: Request) -> Response:
        """Make a class, with a card for each pupil."""
        player, body = _account(request), bodies.NewClassSerializer.read(request)
        teacher = pupils.make_class(player, body["name"], body["pupils"], body.get("key"), timezone.now())
        return _class(request, teacher, status=201)


class NamesView(APIView):
    @extend_schema(request=bodies.NameListSerializer, responses=bodies.FoundNamesSerializer)
    def post(self, request: Request) -> Response:
        """The first names in a list or a spreadsheet. Nothing is stored."""
        _account(request)
        body = bodies.NameListSerializer.read(request)
        try:
            data = base64.b64decode(body["file"], validate=True) if "file" in body else None
        except (binascii.Error, ValueError):
            raise Invalid("invalid", _("The file must be in base64.")) from None
        return private({"names": name_lists.in_file(data) if data else name_lists.in_text(body.get("text", ""))})


class JoinView(APIView):
    @extend_schema(request=bodies.TeacherInviteSerializer, responses=bodies.ClassNameSerializer)
    def post(self, request: Request) -> Response:
        """Become a teacher of a class, by its link. That uses the link up."""
        group = teachers.join(_account(request), bodies.TeacherInviteSerializer.read(request)["invite"], timezone.now())
        return private({"id": group.pk, "name": group.name})


class ClassView(APIView):
    @extend_schema(responses=bodies.ClassSerializer)
    def get(self, request: Request, class_id: UUID) -> Response:
        """A class, with its cards and its homework."""
        return _class(request, teacher_at(request, class_id))


class ChangeView(APIView):
    @extend_schema(request=bodies.ClassChangeSerializer, responses=bodies.ClassSerializer)
    def post(self, request: Request, class_id: UUID) -> Response:
        """Rename a class, or show or hide its table."""
        teachers.change(teacher := teacher_at(request, class_id), **bodies.ClassChangeSerializer.read(request))
        return _class(request, teacher)


class DeleteView(APIView):
    @extend_schema(request=None, responses=bodies.ErasedClassSerializer)
    def post(self, request: Request, class_id: UUID) -> Response:
        """Delete a class and its pupils, as its owner."""
        return private({"erased": teachers.delete(teacher_at(request, class_id))})


class InviteView(APIView):
    @extend_schema(request=bodies.ReplacingSerializer, responses=bodies.ClassSerializer)
    def post(self, request: Request, class_id: UUID) -> Response:
        """Replace the link for another teacher."""
        teacher, body = teacher_at(request, class_id), bodies.ReplacingSerializer.read(request)
        teachers.replace_invite(teacher, body.get("replaces", teacher.group.invite))
        return _class(request, teacher)


class RemoveTeacherView(APIView):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, class_id: UUID, teacher_id: UUID) -> Response:
        """Leave a class, or as its owner remove another teacher."""
        teachers.remove(teacher_at(request, class_id), teacher_id)
        return private(None, status=204)


class PupilsView(APIView):
    @extend_schema(request=bodies.NewPupilsSerializer, responses={201: bodies.ClassSerializer})
    def post(self, request: Request, class_id: UUID) -> Response:
        """Add pupils: all of them, or none."""
        teacher = teacher_at(request, class_id)
        pupils.add(teacher, bodies.NewPupilsSerializer.read(request)["pupils"], timezone.now())
        return _class(request, teacher, status=201)


class RenamePupilView(APIView):
    @extend_schema(request=bodies.PupilNameSerializer, responses=bodies.ClassSerializer)
    def post(self, request: Request, class_id: UUID, pupil_id: UUID) -> Response:
        """Rename a pupil. Their card stays the same."""
        teacher = teacher_at(request, class_id)
        pupils.rename(teacher, pupil_id, bodies.PupilNameSerializer.read(request)["name"])
        return _class(request, teacher)


class ReplaceCardView(APIView):
    @extend_schema(request=bodies.ReplacingSerializer, responses=bodies.ClassSerializer)
    def post(self, request: Request, class_id: UUID, pupil_id: UUID) -> Response:
        """Give a pupil a new card, and sign out all who used the old one."""
        teacher = teacher_at(request, class_id)
        pupils.replace_card(teacher, pupil_id, bodies.ReplacingSerializer.read(request).get("replaces"))
        return _class(request, teacher)


class RemovePupilView(APIView):
    @extend_schema(request=None, responses=bodies.ClassSerializer)
    def post(self, request: Request, class_id: UUID, pupil_id: UUID) -> Response:
        """Remove a pupil. They are deleted after 30 days. Repeating this is safe."""
        pupils.remove(teacher := teacher_at(request, class_id), pupil_id, timezone.now())
        return _class(request, teacher)


class RestorePupilView(APIView):
    @extend_schema(request=None, responses=bodies.ClassSerializer)
    def post(self, request: Request, class_id: UUID, pupil_id: UUID) -> Response:
        """Undo a removal. Repeating this is safe."""
        pupils.restore(teacher := teacher_at(request, class_id), pupil_id)
        return _class(request, teacher)


def _account(request: Request) -> Player:
    refuse_pupil(request)
    signed_in(request)
    return require_player(request)


def _class(request: Request, teacher: Member, status: int = 200) -> Response:
    guessing.note_class(request, teacher.group_id)
    return private(roster.describe(teacher, timezone.now()), status)
