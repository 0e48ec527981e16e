"""The route of a player's own rating."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from play.api.access import player_of
from play.api.bodies import Body
from play.api.replies import private
from play.par import pars
from play.saves.quick_sign_in import QuickSession
from puzzles.engine.board import Game
from puzzles.engine.budget import Budget, OutOfBudget, Overloaded
from puzzles.models import DIFFICULTY_CHOICES, GAME_CHOICES

from . import rating

_SECONDS = 1.5


class RatingQuerySerializer(Body):
    game = s.ChoiceField(GAME_CHOICES, default=Game.PATCHES.value)


class RatedDaySerializer(Body):
    date = s.DateField()
    rating = s.IntegerField()


class RatedSolveSerializer(Body):
    code = s.CharField()
    par = s.IntegerField(help_text="In seconds.")
    change = s.IntegerField(allow_null=True, help_text="Null for a first solve.")


class KindSerializer(Body):
    width = s.IntegerField()
    height = s.IntegerField()
    difficulty = s.ChoiceField(DIFFICULTY_CHOICES)


class RatingSerializer(Body):
    rating = s.IntegerField(allow_null=True)
    provisional = s.BooleanField()
    history = RatedDaySerializer(many=True, help_text="At the end of each UTC day with a solve, oldest first.")
    latest = RatedSolveSerializer(allow_null=True)
    for_me = KindSerializer(many=True, help_text="What to ask of `unlimited/`.")


class RatingView(APIView):
    authentication_classes = (QuickSession,)

    @extend_schema(
        parameters=[RatingQuerySerializer],
        responses=RatingSerializer,
        auth=[{"cookieAuth": []}, {}],  # type: ignore[list-item]
    )
    def get(self, request: Request) -> Response:
        """The asker's own rating. With very many boards that are new to the site it is a 429 `busy`: ask again."""
        fit, player = pars.fit_of(RatingQuerySerializer.read_query(request)["game"]), player_of(request)
        try:
            played = rating.played_by(player, fit, Budget(_SECONDS)) if player else []
        except OutOfBudget:
            raise Overloaded from None
        ratings = list(rating.ratings_after(played))
        days = {each.day: after for each, after in zip(played, ratings, strict=True)}
        now, change = ratings[-1] if ratings else None, ratings[-1] - ratings[-2] if ratings[1:] else None
        kinds = rating.kinds_for(now, fit)
        return private(
            {
                "rating": now,
                "provisional": len(ratings) < rating.PROVISIONAL_UNDER,
                "history": [{"date": day, "rating": after} for day, after in days.items()],
                "latest": {"code": played[-1].code, "par": pars.rounded(played[-1].par), "change": change}
                if played
                else None,
                "for_me": [{"width": side, "height": side, "difficulty": label} for side, label in kinds],
            }
        )
