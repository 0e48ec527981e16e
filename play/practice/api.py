"""The routes that deal practice positions, and keep a player's levels."""

from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from play.api import bodies
from play.api.access import require_named
from play.api.bodies import Body, ForAccountSerializer
from play.api.refusal import Refusal
from play.api.replies import private
from play.api.solver import StepSerializer, word_step
from puzzles.engine.board import Game
from puzzles.engine.code import encode
from puzzles.engine.steps import Technique
from puzzles.models import GAME_CHOICES
from puzzles.practice.dealing import Dealt, deal
from puzzles.practice.positions import LEVELS, TECHNIQUES, Topic

from . import levels

_MOST_AT_ONCE = 3


class TopicSerializer(Body):
    technique = s.ChoiceField([technique.value for technique in TECHNIQUES[Game.PATCHES]])
    game = s.ChoiceField([game.value for game in Game], default=Game.PATCHES.value)
    level = s.IntegerField(min_value=LEVELS[0], max_value=LEVELS[-1], default=LEVELS[0])
    number = s.IntegerField(min_value=0, max_value=2**31, default=0, help_text="Of the first position.")
    count = s.IntegerField(min_value=1, max_value=_MOST_AT_ONCE, default=1)


class PracticePositionSerializer(Body):
    code = bodies.code()
    given = bodies.patches()
    answers = bodies.patches(help_text="The rest of the solution. Any of them is right.")
    reasons = s.ListField(child=StepSerializer(many=True), help_text="For a few answers, the shortest first.")


class PracticeSerializer(Body):
    positions = PracticePositionSerializer(many=True)


class LevelSerializer(Body):
    game = s.ChoiceField(GAME_CHOICES)
    technique = s.ChoiceField([technique.value for technique in TECHNIQUES[Game.PATCHES]])
    level = s.IntegerField(min_value=LEVELS[0], max_value=LEVELS[-1])
    run = s.IntegerField(min_value=-9, max_value=9)
    at = s.IntegerField(min_value=0, help_text="When it was reached, in milliseconds.")


class LevelsSerializer(ForAccountSerializer):
    levels = bodies.Few(child=LevelSerializer(), max_length=10)


class LevelsView(APIView):
    @extend_schema(request=LevelsSerializer, responses=LevelsSerializer)
    def post(self, request: Request) -> Response:
        """Merge a device's levels into the player's, and return them all."""
        body, now = LevelsSerializer.read(request), round(timezone.now().timestamp() * 1000)
        player = require_named(request, body["account"])
        levels.merge(player, [{**each, "at": min(each["at"], now)} for each in body["levels"]])
        return private({"account": body["account"], "levels": levels.of(player)})


class PracticeView(APIView):
    @extend_schema(parameters=[TopicSerializer], responses=PracticeSerializer)
    def get(self, request: Request) -> Response:
        """Positions in which the next patch needs a technique, and nothing easier places one."""
        wish = TopicSerializer.read_query(request)
        topic = Topic(Game(wish["game"]), Technique(wish["technique"]), wish["level"])
        if topic.technique not in TECHNIQUES[topic.game]:
            raise Refusal(400, "not_on_offer", _("Every Shikaku clue has its number, so there is no area to count."))
        dealt = (deal(topic, wish["number"] + n) for n in range(wish["count"]))
        return Response({"positions": list(map(_as_json, dealt))})


def _as_json(dealt: Dealt) -> dict[str, Any]:
    reasons = [[word_step(step.as_json()) for step in steps] for steps in dealt.reasons]
    return {"code": encode(dealt.board), "given": dealt.given, "answers": dealt.answers, "reasons": reasons}
