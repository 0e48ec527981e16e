from django.db.models import F
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from frontend import rates
from play.api.bodies import Body
from play.api.replies import private
from puzzles import dailies

from . import counts
from .models import NewcomerDay

_COUNTED_FROM_AN_ADDRESS_AN_HOUR = 400


class FirstPlaySerializer(Body):
    event = s.ChoiceField(["started", "solved"])
    date = s.DateField(help_text="The daily's.")


class FirstPlaysView(APIView):
    @extend_schema(request=FirstPlaySerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        """Add one to a daily's total of plays by people who are not yet players. Nothing else is kept."""
        play = FirstPlaySerializer.read(request)
        is_shown = play["date"] in counts.days_up_to(dailies.today())
        if is_shown and rates.is_within(_COUNTED_FROM_AN_ADDRESS_AN_HOUR, "newcomers", rates.address_of(request), 3600):
            NewcomerDay.objects.bulk_create([NewcomerDay(play["date"])], ignore_conflicts=True)
            NewcomerDay.objects.filter(date=play["date"]).update(**{play["event"]: F(play["event"]) + 1})
        return private(None, status=204)
