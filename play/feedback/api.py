"""The route that reports a board."""

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from play.api import bodies
from play.api.access import refuse_pupil, require_player
from play.api.bodies import Body
from play.api.refusal import Refusal
from play.player_lock import SignedOut

from . import reports
from .models import Complaint


class ReportSerializer(Body):
    code = bodies.code()
    complaint = s.ChoiceField(Complaint.choices)
    note = s.CharField(max_length=reports.MAX_NOTE, allow_blank=True, default="")


class ReportView(APIView):
    @extend_schema(request=ReportSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        """Tell the editors that a solved board is too easy, too hard or faulty."""
        refuse_pupil(request)
        if (player := require_player(request)).is_guest:
            raise SignedOut  # Each player counts once, and one person can be many guests.
        try:
            reports.file(player, **ReportSerializer.read(request), now=timezone.now())
        except reports.NotReportable as error:
            raise Refusal(409, "not_reportable", str(error)) from None
        return Response(status=204)
