"""Routes that ask the solver."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from frontend.database import let_go
from play import in_play
from puzzles import isolation, solver_api
from puzzles.solver_api import Answer
from puzzles.translating import translate

from . import bodies
from .access import player_of
from .bodies import Body, CellSerializer

SECONDS = 2
_HELP: dict[object, in_play.Help] = {solver_api.check: "check", solver_api.hint: "hint"}


class CodeSerializer(Body):
    code = bodies.code()


class DrawingSerializer(CodeSerializer):
    patches = bodies.patches()


class MakeUniqueSerializer(DrawingSerializer):
    keep_patches = s.BooleanField(default=False, help_text="Refuse, and say why, if no solution has all the patches.")


class WorkSerializer(DrawingSerializer):
    marks = bodies.marks(default=list)


class HintRequestSerializer(WorkSerializer):
    stages = s.BooleanField(default=False, help_text="Let a very long hint stop at proven `marks`, with no patch.")


class RevealSerializer(CodeSerializer):
    explain = s.BooleanField(default=False)


class MessageSerializer(Body):
    id = s.CharField(help_text="Names the sentence, whatever the language.")
    arguments = s.DictField(help_text="What fills its gaps, by name: numbers, text, or messages of this same form.")


class CluePatchSerializer(Body):
    clue = CellSerializer()
    patch = bodies.patch()


class StepSerializer(Body):
    technique = s.CharField(help_text="A technique's name, or guess.")
    title = s.CharField()
    text = s.CharField()
    message = MessageSerializer()
    clue = CellSerializer()
    cells = bodies.cells()
    rejected = bodies.patch(allow_null=True)
    placed = bodies.patch(allow_null=True)
    area = s.IntegerField(allow_null=True)
    dashed = CluePatchSerializer(many=True, help_text="The patches that the step rules out. `rejected` is the first.")
    boxes = CluePatchSerializer(many=True, help_text="The cells that the step proves a clue to cover.")
    rival = CluePatchSerializer(allow_null=True, help_text="As close as any other clue gets to the cells.")
    leans_on = bodies.marks(help_text="The marks without which the step would not hold.")
    goal = s.CharField(allow_null=True, help_text="What the argument is for, on the first of several steps.")


class CheckedSerializer(Body):
    wrong = bodies.patches()
    wrong_marks = bodies.marks()


class HintSerializer(CheckedSerializer):
    clue = CellSerializer(allow_null=True)
    patch = bodies.patch(allow_null=True)
    steps = StepSerializer(many=True)
    marks = bodies.marks(help_text="Cells proven for other clues. Send them with later hints, to keep those short.")


class SolutionSerializer(Body):
    patches = bodies.patches()
    steps = StepSerializer(many=True)


class HintView(APIView):
    @extend_schema(request=HintRequestSerializer, responses=HintSerializer)
    def post(self, request: Request) -> Response:
        """What is wrong, and the patch that takes the least reasoning once that is cleared away."""
        return Response(_word_steps(_ask_about(request, solver_api.hint, HintRequestSerializer)))


class CheckView(APIView):
    @extend_schema(request=WorkSerializer, responses=CheckedSerializer)
    def post(self, request: Request) -> Response:
        """The patches and marks that are wrong."""
        return Response(_ask_about(request, solver_api.check, WorkSerializer))


class SolutionView(APIView):
    @extend_schema(request=RevealSerializer, responses=SolutionSerializer)
    def post(self, request: Request) -> Response:
        """A solution, with its reasoning if asked for."""
        return Response(_word_steps(_ask_about(request, solver_api.solution, RevealSerializer)))


class MakeUniqueView(APIView):
    @extend_schema(request=MakeUniqueSerializer, responses=CodeSerializer)
    def post(self, request: Request) -> Response:
        """The board with the little added that leaves one solution, which has the patches given if it can."""
        return Response(_ask_about(request, solver_api.make_unique, MakeUniqueSerializer))


def word_step(step: Answer) -> Answer:
    """Put a step's JSON in the active language."""
    words = {name: step[name] and translate(step[name]) for name in ("title", "text", "goal")}
    return step | words | {"message": step["text"].as_json()}


def _word_steps(answer: Answer) -> Answer:
    return answer | {"steps": [word_step(step) for step in answer["steps"]]}


def _ask_about(request: Request, question: Callable[..., Answer], form: type[CodeSerializer]) -> Answer:
    body = form.read(request)
    in_play.refuse(body["code"], player_of(request), _HELP.get(question, "solution"))
    return ask(question, **body)


def ask(question: Callable[..., Answer], seconds: float = SECONDS, **arguments: Any) -> Answer:
    # Long questions from the editor have child processes of their own, so that a player's hint finds one free.
    kind = "analysis" if question in (solver_api.analyse, solver_api.make_unique) else "solver"
    slots = [settings.DATA_DIR / f"{kind}-{slot}.lock" for slot in range(settings.SOLVER_SLOTS[kind])]
    let_go()
    return isolation.ask(question, seconds=seconds, slots=slots, **arguments)
