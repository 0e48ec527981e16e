"""A teacher's routes for homework."""

from dataclasses import asdict
from random import SystemRandom
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from frontend import workbooks
from play.api.replies import DownloadView, private
from play.caching import PRIVATE
from puzzles.engine.code import decode

from . import assignments, boards, bodies, hardest, progress, pupils, spreadsheet, teachers
from .access import teacher_at


class AssignmentsView(APIView):
    @extend_schema(request=bodies.NewAssignmentSerializer, responses={201: bodies.AssignmentSerializer})
    def post(self, request: Request, class_id: UUID) -> Response:
        """Set homework: listed boards by `numbers`, one's own by `codes`, or `fresh` ones."""
        teacher, wish, now = teacher_at(request, class_id), bodies.NewAssignmentSerializer.read(request), timezone.now()
        return private(assignments.describe(assignments.create(teacher, wish, SystemRandom(), now), now), status=201)


class GridView(APIView):
    @extend_schema(responses=bodies.GridSerializer)
    def get(self, request: Request, class_id: UUID, assignment_id: UUID) -> Response:
        """How far each pupil is with each board. Poll it every few seconds."""
        teacher, now = teacher_at(request, class_id), timezone.now()
        assignment = assignments.find(teacher, assignment_id)
        shared, rows = progress.grid(assignment, now)
        grid = {
            "class_name": teacher.group.name,
            "differs": bool(assignment.recipe),
            "boards": list(map(boards.as_json, shared)),
            "pupils": list(map(_row, rows)),
        }
        return private(assignments.describe(assignment, now) | grid)


class ChangeView(APIView):
    @extend_schema(request=bodies.TermsSerializer, responses={204: None})
    def post(self, request: Request, class_id: UUID, assignment_id: UUID) -> Response:
        """Change anything but its boards."""
        assignment = assignments.find(teacher_at(request, class_id), assignment_id)
        assignments.change(assignment, bodies.TermsSerializer.read(request))
        return private(None, status=204)


class DeleteView(APIView):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, class_id: UUID, assignment_id: UUID) -> Response:
        """Delete an assignment. Pupils keep what they have played."""
        assignments.delete(teacher_at(request, class_id), assignment_id)
        return private(None, status=204)


class WorkView(APIView):
    @extend_schema(responses=bodies.PupilsWorkSerializer)
    def get(self, request: Request, class_id: UUID, assignment_id: UUID, pupil_id: UUID, number: int) -> Response:
        """One pupil's moves on one board."""
        assignment = assignments.find(teacher_at(request, class_id), assignment_id)
        pupil = pupils.of_class(class_id).filter(player__uuid=pupil_id).first()
        own = boards.of_pupil(assignment, pupil) if pupil else []
        if not (pupil and 0 < number <= len(own)):
            raise teachers.NoSuchClass
        board = own[number - 1]
        saves = progress.saves_on(assignment).filter(player=pupil.player_id, digest=board.digest).order_by("round")
        log = progress.shown_log(decode(board.code), saves.values_list("data", flat=True))
        return private({"code": board.code, "solution": board.solution, "log": log})


class HardestView(APIView):
    @extend_schema(responses=bodies.HardestSerializer)
    def get(self, request: Request, class_id: UUID, assignment_id: UUID) -> Response:
        """The technique that the class found hardest."""
        return private({"technique": hardest.technique(assignments.find(teacher_at(request, class_id), assignment_id))})


class WorkbookView(DownloadView):
    @extend_schema(responses={(200, workbooks.CONTENT_TYPE): bytes})
    def get(self, request: Request, class_id: UUID, assignment_id: UUID) -> HttpResponse:
        """The grid as a workbook."""
        assignment = assignments.find(teacher_at(request, class_id), assignment_id)
        shared, rows = progress.grid(assignment, timezone.now())
        name = f"{slugify(assignment.title, allow_unicode=True) or 'homework'}-{assignment.due}.xlsx"
        headers = PRIVATE | {"Content-Disposition": content_disposition_header(True, name)}
        return HttpResponse(spreadsheet.as_workbook(rows, len(shared)), workbooks.CONTENT_TYPE, headers=headers)


def _row(row: progress.Row) -> dict[str, Any]:
    pupil = {"id": row.pupil.player and row.pupil.player.uuid, "name": row.pupil.nickname}
    return pupil | {"stuck": row.is_stuck, "boards": list(map(asdict, row.cells))}
