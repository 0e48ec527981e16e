"""Routes of the dailies."""

from datetime import date
from typing import Any

from django.core.cache import cache
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers as s
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from play.api.bodies import Body, NumberedSerializer
from play.api.replies import PublicView, private
from play.caching import for_everyone
from play.feedback import figures
from puzzles import dailies
from puzzles.days import close_of
from puzzles.engine.board import Game
from puzzles.exchange import as_json
from puzzles.models import Daily

_DAY = OpenApiParameter("day", date, "path")


class DailySerializer(NumberedSerializer):
    date = s.DateField()


class BarSerializer(Body):
    to = s.IntegerField(allow_null=True, help_text="In seconds. The last bar has no end.")
    count = s.IntegerField()

    def get_fields(self) -> dict[str, s.Field[Any, Any, Any, Any]]:
        return {"from": s.IntegerField(help_text="In seconds."), **super().get_fields()}  # A word of Python's own.


class TimesSerializer(Body):
    bars = BarSerializer(many=True, help_text="Empty under ten solves.")
    median = s.IntegerField(required=False, help_text="In seconds. Absent under ten solves.")


class _OneDailyView(PublicView):
    game: Any = None


class DailyView(_OneDailyView):
    @extend_schema(responses=DailySerializer, parameters=[_DAY])
    def get(self, request: Request, day: date) -> Response:
        """A daily, from its own UTC day on."""
        return _daily_response(day, self.game)


class TodayView(_OneDailyView):
    @extend_schema(responses=DailySerializer)
    def get(self, request: Request) -> Response:
        """The newest daily."""
        return _daily_response(dailies.today(), self.game)


class TimesView(_OneDailyView):
    @extend_schema(responses=TimesSerializer, parameters=[_DAY])
    def get(self, request: Request, day: date) -> Response:
        """A histogram of the times that were made while it was open."""
        digest = _released(day, self.game).board.digest
        times: Any = cache.get_or_set(times_key(digest), lambda: figures.histogram(digest, close_of(day)), 30)
        return Response(times) if times["bars"] else private(times)  # The next solve may bring its bars.


def times_key(digest: str) -> str:
    return f"times:{digest}"


def _released(day: date, game: Game) -> Daily:
    if not (daily := dailies.released(day, game=game, as_of=dailies.today())):
        raise NotFound(_("No daily has been released for %(day)s.") % {"day": day})
    return daily


def _daily_response(day: date, game: Game) -> Response:
    daily = _released(day, game)
    return for_everyone(Response({"date": daily.date, "number": daily.number, "board": as_json(daily.board)}))
