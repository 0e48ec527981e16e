"""Routes that hand out boards."""

from datetime import date
from random import SystemRandom
from typing import Any

from django.core.cache import cache
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers as s
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from play.caching import for_everyone
from play.feedback import figures
from play.pages.labels import NO_SUCH_BOARD
from puzzles import catalog, dailies, pools
from puzzles.engine.board import Game
from puzzles.engine.generator import Recipe
from puzzles.engine.themes import Themed
from puzzles.exchange import as_json
from puzzles.formats.json_board import describe
from puzzles.models import DIFFICULTY_CHOICES, CatalogEntry, Daily, State, title_text
from puzzles.translating import translate

from .bodies import BoardSerializer, Body
from .refusal import Refusal

_DAY = OpenApiParameter("day", date, "path")


class DealtSerializer(Body):
    board = BoardSerializer()


class NumberedSerializer(DealtSerializer):
    number = s.IntegerField()


class DailySerializer(NumberedSerializer):
    date = s.DateField()


class ListedSerializer(Body):
    number = s.IntegerField()
    code = s.CharField()
    difficulty = s.ChoiceField(DIFFICULTY_CHOICES)
    score = s.IntegerField()


class ListingSerializer(Body):
    boards = ListedSerializer(many=True)
    retired = ListedSerializer(many=True, help_text="Those that are no longer listed, and keep their numbers.")


class BarSerializer(Body):
    to = s.IntegerField(allow_null=True, help_text="In seconds. The last bar has no end.")
    count = s.IntegerField()

    def get_fields(self) -> dict[str, s.Field[Any, Any, Any, Any]]:
        return {"from": s.IntegerField(help_text="In seconds."), **super().get_fields()}  # A word of Python's own.


class TimesSerializer(Body):
    bars = BarSerializer(many=True, help_text="Empty under ten solves.")
    median = s.IntegerField(required=False, help_text="In seconds. Absent under ten solves.")


class WishSerializer(Body):
    game = s.CharField(help_text=pools.describe_offers())
    width = s.IntegerField()
    height = s.IntegerField()
    difficulty = s.CharField()


class PublicView(APIView):
    """The same for everyone: it reads no cookie and sets none."""

    authentication_classes = ()


class _OneDailyView(PublicView):
    game = Game.PATCHES


class DailyView(_OneDailyView):
    @extend_schema(responses=DailySerializer, parameters=[_DAY])
    def get(self, request: Request, day: date) -> Response:
        """A daily, from its own UTC day on."""
        return _daily_response(day, self.game)


class TodayView(_OneDailyView):
    @extend_schema(responses=DailySerializer)
    def get(self, request: Request) -> Response:
        """Today's daily."""
        return _daily_response(dailies.today(), self.game)


class TimesView(_OneDailyView):
    @extend_schema(responses=TimesSerializer, parameters=[_DAY])
    def get(self, request: Request, day: date) -> Response:
        """A histogram of signed-in players' times."""
        digest = _released(day, self.game).board.digest
        return Response(cache.get_or_set(f"times:{digest}", lambda: figures.histogram(digest), 30))


class EntryView(PublicView):
    collection = ""

    @extend_schema(responses=NumberedSerializer)
    def get(self, request: Request, number: int) -> Response:
        """A board by its number, which stays when the board is retired."""
        if not (entry := catalog.find(self.collection, number)):
            raise NotFound(NO_SUCH_BOARD[self.collection] % {"number": number})
        return for_everyone(Response({"number": entry.number, "board": as_json(entry.board)}))


class ListingView(PublicView):
    collection = ""

    @extend_schema(responses=ListingSerializer, parameters=[OpenApiParameter("size", description="Such as 7x7.")])
    def get(self, request: Request) -> Response:
        """The listed boards, in order."""
        entries = CatalogEntry.objects.filter(collection=self.collection)
        if size := request.query_params.get("size"):
            sizes = {f"{width}x{height}": (width, height) for width, height in catalog.sizes(self.collection)}
            width, height = sizes.get(size, (0, 0))
            entries = entries.filter(board__width=width, board__height=height)
        rows = entries.values_list("board__state", "number", "board__code", "board__difficulty", "board__score")
        listing: dict[str, list[dict[str, Any]]] = {"boards": [], "retired": []}
        for state, *row in rows:
            board = dict(zip(("number", "code", "difficulty", "score"), row, strict=True))
            listing["boards" if state == State.PUBLISHED else "retired"].append(board)
        return for_everyone(Response(listing))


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


def _released(day: date, game: Game) -> Daily:
    if not (daily := dailies.released(day, game=game)):
        raise NotFound(_("No daily has been released for %(day)s.") % {"day": day})
    return daily


def _daily_response(day: date, game: Game) -> Response:
    daily = _released(day, game)
    return for_everyone(Response({"date": daily.date, "number": daily.number, "board": as_json(daily.board)}))
