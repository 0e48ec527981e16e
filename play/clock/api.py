"""Routes of Beat the Clock."""

import math
import uuid
from random import SystemRandom

from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import Player
from frontend import rates
from play.api.access import enrolled, player_of
from play.api.bodies import AnswerSerializer, BoardSerializer, Body
from play.api.refusal import Refusal
from play.api.replies import private
from puzzles.engine.board import Patch
from puzzles.models import GAME_CHOICES

from . import quotas, runs
from .models import ClockRun, Pace

_HOUR = 3600


class RunGameSerializer(Body):
    game = s.ChoiceField(GAME_CHOICES, default="patches")


class PaceSerializer(RunGameSerializer):
    pace = s.ChoiceField(Pace.choices, default=Pace.STANDARD.value)


class RunSerializer(PaceSerializer):
    id = s.UUIDField()
    number = s.IntegerField(help_text="Of the board in play, from 1.")
    solved = s.IntegerField()
    remaining_ms = s.IntegerField()
    spent_ms = s.IntegerField(help_text="On the board in play.")
    bonus_ms = s.IntegerField(help_text="What solving the board in play adds.")
    finished = s.BooleanField(help_text="No answer can count any more.")
    quit = s.BooleanField(help_text="Its player ended it.")
    board = BoardSerializer()
    times_ms = s.ListField(child=s.IntegerField())


class RecordSerializer(PaceSerializer):
    best = s.IntegerField()
    runs = s.IntegerField()


class RecordsSerializer(Body):
    paces = RecordSerializer(many=True)
    active = RunSerializer(allow_null=True)


class StartView(APIView):
    @extend_schema(request=PaceSerializer, responses={201: RunSerializer})
    def post(self, request: Request) -> Response:
        """Start a run. Its clock starts at once."""
        wish = PaceSerializer.read(request)
        _require_room(request, player_of(request))
        run = runs.start(enrolled(request), wish["pace"], SystemRandom(), timezone.now, wish["game"])
        return _state(run, status=201)


class RunView(APIView):
    @extend_schema(responses=RunSerializer)
    def get(self, request: Request, run_id: uuid.UUID) -> Response:
        """A run as it stands."""
        return _state(_own_run(request, run_id))


class AnswerView(APIView):
    @extend_schema(request=AnswerSerializer, responses=RunSerializer)
    def post(self, request: Request, run_id: uuid.UUID) -> Response:
        """Answer a board. Repeating an accepted answer is safe, and earns nothing."""
        run, answer = _own_run(request, run_id), AnswerSerializer.read(request)
        patches = [Patch(*patch) for patch in answer["patches"]]
        try:
            runs.answer(run, answer["number"], patches, SystemRandom(), timezone.now)
        except runs.RunOver:
            raise Refusal(409, "run_over", _("The time is up. Start another run.")) from None
        except runs.WrongAnswer as error:
            raise Refusal(400, "wrong_answer", str(error)) from None
        return _state(run)


class EndView(APIView):
    @extend_schema(request=None, responses=RunSerializer)
    def post(self, request: Request, run_id: uuid.UUID) -> Response:
        """Quit a run. Its score counts. Repeating this is safe."""
        run, now = _own_run(request, run_id), timezone.now()
        spent = runs.as_json(run, now)["spent_ms"]  # Ending a run puts its deadline in the past.
        runs.end(run, now)
        return private(runs.as_json(run, now) | {"spent_ms": spent})


class RecordsView(APIView):
    @extend_schema(parameters=[RunGameSerializer], responses=RecordsSerializer)
    def get(self, request: Request) -> Response:
        """Personal bests, and the run in progress."""
        return private(runs.records(player_of(request), timezone.now(), RunGameSerializer.read_query(request)["game"]))


def _require_room(request: Request, player: Player | None) -> None:
    try:
        quotas.require_room(player, timezone.now())
    except quotas.TooManyRuns as error:
        status, wait = (429, math.ceil(error.wait)) if error.wait else (409, None)
        raise Refusal(status, "quota", str(error), wait=wait) from None
    if (not player or player.is_guest) and not rates.is_within_both(quotas.GUESTS_PER_HOUR, "runs", request, _HOUR):
        detail = _("Guests have started too many runs this hour. Sign in, or try again later.")
        raise Refusal(429, "quota", detail, wait=rates.seconds_left(_HOUR))


def _own_run(request: Request, run_id: uuid.UUID) -> ClockRun:
    if not (run := runs.find(player_of(request), run_id)):
        raise NotFound(_("You have no such run."))
    return run


def _state(run: ClockRun, status: int = 200) -> Response:
    return private(runs.as_json(run, timezone.now()), status=status)
