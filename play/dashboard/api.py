from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from play import play_totals
from play.api.bodies import Body
from play.api.replies import private
from puzzles import dailies

from . import counts
from .models import NewcomerDay


class FirstPlaySerializer(Body):
    event = s.ChoiceField(play_totals.EVENTS)
    date = s.DateField(help_text="The daily's.")


class FirstPlaysView(APIView):
    @extend_schema(request=FirstPlaySerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        """Add one to a daily's total of plays by people who are not yet players. Nothing else is kept."""
        play = FirstPlaySerializer.read(request)
        if play["date"] in counts.days_up_to(dailies.today()):
            play_totals.count(NewcomerDay, request, play["date"], play["event"])
        return private(None, status=204)
