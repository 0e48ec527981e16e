"""The races that are open in any of a player's groups."""

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from play.api.access import require_player
from play.api.bodies import Body
from play.api.replies import private
from play.groups import membership

from . import standings
from .bodies import RaceGlanceSerializer
from .models import Race


class OpenRaceSerializer(Body):
    group_name = s.CharField()
    race = RaceGlanceSerializer()


class OpenRacesSerializer(Body):
    races = OpenRaceSerializer(many=True)


class OpenRacesView(APIView):
    @extend_schema(responses=OpenRacesSerializer)
    def get(self, request: Request) -> Response:
        """In each of the asker's groups, the latest race that is not over."""
        now, groups = timezone.now(), membership.present().filter(player=require_player(request)).values("group")
        found = Race.objects.open(now).filter(group__in=groups).select_related("group").order_by("created", "pk")
        latest = {race.group: race for race in found if race.group}
        races = [{"group_name": group.name, "race": standings.at_a_glance(race, now)} for group, race in latest.items()]
        return private({"races": races})
