"""What an embedded board asks. None of it needs a cookie, so none of it needs a CSRF token."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from play import play_totals
from play.api import solver
from play.api.bodies import Body
from play.api.replies import private
from puzzles import dailies

from .models import EmbeddedDay


class HintView(solver.HintView):
    authentication_classes = ()


class CheckView(solver.CheckView):
    authentication_classes = ()


class EmbeddedPlaySerializer(Body):
    event = s.ChoiceField(play_totals.EVENTS)


class PlaysView(APIView):
    authentication_classes = ()

    @extend_schema(request=EmbeddedPlaySerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        """Add one to today's total. Nothing else is kept."""
        play_totals.count(EmbeddedDay, request, dailies.today(), EmbeddedPlaySerializer.read(request)["event"])
        return private(None, status=204)
