"""Routes that hand out boards."""

from random import SystemRandom
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from play.api.bodies import Body, DealtSerializer
from play.api.refusal import Refusal
from puzzles import pools
from puzzles.engine.generator import Recipe
from puzzles.engine.themes import Themed
from puzzles.formats.json_board import describe
from puzzles.models import title_text
from puzzles.translating import translate


class WishSerializer(Body):
    game = s.CharField(help_text=pools.describe_offers())
    width = s.IntegerField()
    height = s.IntegerField()
    difficulty = s.CharField()


class UnlimitedView(APIView):
    @extend_schema(request=WishSerializer, responses=DealtSerializer)
    def post(self, request: Request) -> Response:
        """A fresh board of just that kind. With an empty pool it may take seconds, or be a 429 `busy`."""
        return _dealt_response(pools.deal_titled(_wished_for(request), SystemRandom()))


class SpareView(APIView):
    @extend_schema(request=WishSerializer, responses=DealtSerializer)
    def post(self, request: Request) -> Response:
        """A board as from `unlimited/`, to play later. It never comes from a pool that is half empty."""
        return _dealt_response(pools.deal_spare(_wished_for(request), SystemRandom()))


def _wished_for(request: Request) -> Recipe:
    wish = WishSerializer(data=request.data)
    key: Any = tuple(wish.validated_data.values()) if wish.is_valid() else None
    if key not in pools.OFFERS:
        offers = translate(pools.describe_offers())
        detail = _("Give a game, width, height and difficulty. %(offers)s") % {"offers": offers}
        raise Refusal(400, "not_on_offer", detail)
    return pools.OFFERS[key]


def _dealt_response(dealt: Themed) -> Response:
    proven, title = dealt.proven, title_text(dealt.title)
    return Response({"board": describe(proven.board, proven.difficulty, proven.result.score, title)})
