"""The route by which a newcomer brings a streak along."""

from django.db import transaction
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from play.api.access import require_named
from play.api.bodies import ForAccountSerializer
from play.api.replies import private
from play.player_lock import lock_player
from puzzles import dailies
from puzzles.models import GAME_CHOICES

from .models import BroughtStreak


class BringingSerializer(ForAccountSerializer):
    game = s.ChoiceField(GAME_CHOICES)
    days = s.IntegerField(min_value=0, max_value=9999, help_text="0 takes it away.")


class BroughtView(APIView):
    @extend_schema(request=BringingSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        """Say how long a streak the player has elsewhere."""
        body = BringingSerializer.read(request)
        own = {"player": (player := require_named(request, body["account"])), "game": body["game"]}
        with transaction.atomic():
            lock_player(player)
            BroughtStreak.objects.filter(**own).delete()
            if body["days"]:
                BroughtStreak.objects.create(**own, days=body["days"], since=dailies.today())
        return private(None, status=204)
