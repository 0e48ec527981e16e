"""What an embedded board asks. None of it needs a cookie, so none of it needs a CSRF token."""

from django.db.models import F
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from frontend import rates
from play.api import solver
from play.api.bodies import Body
from play.api.replies import private
from puzzles import dailies

from .models import EmbeddedDay

_COUNTED_FROM_AN_ADDRESS_AN_HOUR = 400


class HintView(solver.HintView):
    authentication_classes = ()


class CheckView(solver.CheckView):
    authentication_classes = ()


class EmbeddedPlaySerializer(Body):
    event = s.ChoiceField(["started", "solved"])


class PlaysView(APIView):
    authentication_classes = ()

    @extend_schema(request=EmbeddedPlaySerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        """Add one to today's total. Nothing else is kept."""
        event, today = EmbeddedPlaySerializer.read(request)["event"], dailies.today()
        if rates.is_within(_COUNTED_FROM_AN_ADDRESS_AN_HOUR, "embedded", rates.address_of(request), 3600):
            EmbeddedDay.objects.bulk_create([EmbeddedDay(today)], ignore_conflicts=True)
            EmbeddedDay.objects.filter(date=today).update(**{event: F(event) + 1})
        return private(None, status=204)
