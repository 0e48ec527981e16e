"""The review of a solve. The server looks nothing up and keeps nothing: the log comes with the request."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from drf_spectacular.utils import OpenApiExample, extend_schema, extend_schema_field
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from frontend.database import let_go
from play import in_play
from play.api import bodies
from play.api.access import player_of
from play.api.bodies import Body
from play.api.refusal import Refusal
from play.api.solver import CodeSerializer, StepSerializer, word_step
from play.saves.bodies import MoveSerializer
from play.saves.checks import MAX_TIME, RejectedSave, check_log
from play.saves.merging import Log
from puzzles import isolation
from puzzles.engine.code import decode
from puzzles.solver_api import Answer

from .review import review

_SECONDS = 2
_EXAMPLE = {
    "code": "a3x2-wd3",
    "moves": [{"do": "place", "at": 2000, "add": [[0, 0, 1, 3]]}, {"do": "place", "at": 9000, "add": [[1, 0, 1, 3]]}],
    "elapsed": 9000,
}


@extend_schema_field(MoveSerializer(many=True))
class _Moves(s.Field[Any, Any, Any, Any]):
    """They get a save's own checks, which are far quicker than a serializer's."""

    def to_internal_value(self, data: Any) -> Any:
        return data


class ReviewedLogSerializer(CodeSerializer):
    moves = _Moves()
    elapsed = s.IntegerField(min_value=0, max_value=MAX_TIME, help_text="In milliseconds.")
    opened = s.IntegerField(
        min_value=0, max_value=MAX_TIME, required=False, help_text="The save's. It helps to tell pauses from thinking."
    )


class PlacementSerializer(Body):
    patch = bodies.patch()
    spent_ms = s.IntegerField(help_text="Since the placement before, without pauses.")
    right = s.BooleanField()
    technique = s.CharField(allow_null=True, help_text="What this patch needed there. Null if wrong, or out of reach.")
    move = s.IntegerField(help_text="Its index in the log.")
    is_own_find = s.BooleanField(help_text="Right, drawn for the first time with no hint, and with a sure time.")


class MomentSerializer(Body):
    placement = s.IntegerField(help_text="The index of the placement that ended it.")
    move = s.IntegerField(help_text="The board is as it stood before the move with this index.")
    ms = s.IntegerField()
    wrong = bodies.patches(help_text="Those on the board then. The steps go on from the rest.")
    steps = StepSerializer(many=True, help_text="The last one places the patch.")
    technique = s.CharField(allow_null=True, help_text="The hardest in the steps. Null for a guess.")


class MistakeSerializer(Body):
    placement = s.IntegerField(help_text="The index of the placement that first put it down.")
    removed = s.IntegerField(allow_null=True, help_text="The index of the move that took it off.")
    stood_ms = s.IntegerField()
    instead = bodies.patch(allow_null=True)


class ReviewSerializer(Body):
    placements = PlacementSerializer(many=True)
    longest = s.IntegerField(allow_null=True, help_text="A placement's index. Null if the log cannot tell.")
    exact = s.BooleanField(help_text="False if the log holds time away that it does not mark.")
    explained = s.BooleanField(help_text="False if the board was too costly for techniques and steps.")
    times_ms = s.ListField(child=s.IntegerField(), help_text="The timer at each move.")
    stops = MomentSerializer(many=True, help_text="Up to three, the longest first.")
    mistakes = MistakeSerializer(many=True)
    hints = s.ListField(child=s.IntegerField(), help_text="The indexes of the moves that were presses of Hint.")
    praise = MomentSerializer(allow_null=True, help_text="The hardest patch that was found quickly.")
    correction = MomentSerializer(allow_null=True, help_text="Why the mistake that stood longest needed `instead`.")


class ReviewView(APIView):
    @extend_schema(
        request=ReviewedLogSerializer,
        responses=ReviewSerializer,
        examples=[OpenApiExample("A solve", _EXAMPLE, request_only=True)],
    )
    def post(self, request: Request) -> Response:
        """One log of a save, as its placements, its longest stops and its mistakes."""
        body = ReviewedLogSerializer.read(request)
        board = decode(body["code"])
        log: Log = {"moves": body["moves"], "elapsed": body["elapsed"]}
        try:
            check_log(log, board)
        except RejectedSave as error:
            too_large = error.code == "too_large"
            raise Refusal(413 if too_large else 400, "too_large" if too_large else "invalid", str(error)) from None
        in_play.refuse(body["code"], player_of(request), "hint")
        let_go()
        found = review(board, log, _ask, opened=body.get("opened"))
        moments = {name: found[name] and _worded(found[name]) for name in ("praise", "correction")}
        return Response(found | moments | {"stops": list(map(_worded, found["stops"]))})


def _worded(moment: Answer) -> Answer:
    return moment | {"steps": list(map(word_step, moment["steps"]))}


def _ask(question: Callable[..., Answer], **arguments: Any) -> Answer:
    # One child process of its own, so that reviews of giants never keep a player's hint waiting.
    return isolation.ask(question, seconds=_SECONDS, slots=[settings.DATA_DIR / "review-0.lock"], **arguments)
