"""What a device fetches ahead, to help its player when there is no network."""

import json
import time
import zlib
from datetime import timedelta
from functools import lru_cache
from itertools import chain
from typing import Any

from django.conf import settings
from django.utils.translation import get_language
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from frontend.database import let_go
from play import in_play
from play.api import bodies
from play.api.access import player_of
from play.api.bodies import Body
from play.api.replies import PublicView
from play.api.solver import SECONDS, StepSerializer
from play.caching import for_everyone
from play.learn.lessons import BASICS, LESSONS
from puzzles import catalog, dailies, isolation, solver_api
from puzzles.collections import GAME_OF
from puzzles.engine.board import BoardError, Game
from puzzles.engine.budget import OutOfBudget, Overloaded
from puzzles.models import Collection, Daily
from puzzles.solver_api import Answer
from puzzles.translating import translate

MOST_BOARDS = 20
BATCH_SECONDS = 0.5
"""No further board is begun after this long."""
MOST_BYTES = 500_000
"""Nor once the reply is this big."""
_REMEMBERED = 500
_WEEK = timedelta(days=7)


class WalksRequestSerializer(Body):
    codes = bodies.Few(child=bodies.code(), max_length=MOST_BOARDS)


class WalkPartSerializer(StepSerializer):
    message = None  # type: ignore[assignment]
    opening = s.CharField(required=False, help_text="In place of `text`, when no step comes before it.")


class WalkStepSerializer(WalkPartSerializer):
    parts = WalkPartSerializer(many=True, required=False, help_text="The same, with one dashed patch to a step.")


class LegSerializer(Body):
    patch = bodies.patch()
    goal = s.CharField()
    steps = WalkStepSerializer(many=True)


class WalkSerializer(Body):
    legs = LegSerializer(many=True, help_text="Every patch of the solution. Each is argued from those before it.")


class WalkedBoardSerializer(Body):
    code = s.CharField()
    walk = WalkSerializer(allow_null=True)
    refused = s.CharField(
        allow_null=True, help_text="Why there is none: bad_board, not_unique, too_costly or homework."
    )


class WalksSerializer(Body):
    walks = WalkedBoardSerializer(many=True, help_text="For the first code, and as many more as time allows.")


class FirstSizesSerializer(Body):
    catalog = s.CharField(allow_null=True)
    library = s.CharField(allow_null=True)
    masters = s.CharField(allow_null=True)


class OfflineBoardsSerializer(Body):
    dailies = s.ListField(child=s.CharField(), help_text="The codes of today's and the last week's, latest first.")
    lessons = s.ListField(child=s.CharField())
    first_sizes = FirstSizesSerializer(help_text="Where a new player starts in each collection, such as 5x5.")
    first_boards = s.DictField(child=s.ListField(child=s.CharField()), help_text="The codes that each begins with.")


class WalksView(APIView):
    @extend_schema(request=WalksRequestSerializer, responses=WalksSerializer)
    def post(self, request: Request) -> Response:
        """The solver's way through each board, from which a device can check and give hints by itself."""
        codes = dict.fromkeys(WalksRequestSerializer.read(request)["codes"])
        withheld = in_play.among(codes, player_of(request))
        unhelped = in_play.in_homework(codes, player_of(request), "hint")
        let_go()
        walks: list[Answer] = []
        deadline, size = time.monotonic() + BATCH_SECONDS, 0
        for code in codes:
            if code in unhelped:
                walks.append({"code": code, "walk": None, "refused": "homework"})
                continue
            try:
                if code in withheld:
                    raise in_play.InPlay
                text = zlib.decompress(_packed_walk(code, get_language()))
            except (Overloaded, isolation.Busy, in_play.InPlay):
                if not walks:
                    raise
                break
            walks.append({"code": code, **json.loads(text)})
            size += len(text)
            if time.monotonic() > deadline or size > MOST_BYTES:
                break
        return Response({"walks": walks})


class OfflineBoardsView(PublicView):
    @extend_schema(responses=OfflineBoardsSerializer)
    def get(self, request: Request) -> Response:
        """The boards whose walks every device keeps. A future daily is never among them."""
        return for_everyone(Response(_everyones()))


class SharedWalksView(PublicView):
    is_today = False

    @extend_schema(responses=WalksSerializer)
    def get(self, request: Request) -> Response:
        """The walks of all that `offline-boards/` names, or of the newest dailies. They are the same for everyone."""
        boards = _everyones()
        codes = [*boards["dailies"], *boards["lessons"], *chain(*boards["first_boards"].values())]
        let_go()
        chosen = boards["dailies"][: len(Game)] if self.is_today else dict.fromkeys(codes)
        walks = [{"code": code, **json.loads(zlib.decompress(_packed_walk(code, get_language())))} for code in chosen]
        return for_everyone(Response({"walks": walks}))


def _everyones() -> dict[str, Any]:
    today = dailies.today()
    for game in Game:
        dailies.released(today, game=game, as_of=today)  # It is made now if background work has yet to do so.
    week = Daily.objects.filter(date__range=(today - _WEEK, today)).order_by("-date", "game")
    exercises = [*BASICS, *(exercise for lesson in LESSONS for exercise in lesson.exercises)]
    sizes = {name: next(iter(catalog.sizes(name)), (0, 0)) for name in Collection.values}
    firsts = {
        name: catalog.listed(name).filter(board__width=sizes[name][0], board__height=sizes[name][1]) for name in GAME_OF
    }
    return {
        "dailies": list(week.values_list("board__code", flat=True)),
        "lessons": [exercise.code for exercise in exercises],
        "first_sizes": {name: f"{width}x{height}" if width else None for name, (width, height) in sizes.items()},
        "first_boards": {
            name: list(each.values_list("board__code", flat=True)[:MOST_BOARDS]) for name, each in firsts.items()
        },
    }


@lru_cache(maxsize=_REMEMBERED)
def _packed_walk(code: str, language: str) -> bytes:
    """Most devices ask for the same few boards. `language` is the active one."""
    return zlib.compress(json.dumps(_walk(code), ensure_ascii=False, separators=(",", ":")).encode())


def _walk(code: str) -> Answer:
    # A child process of its own, so that a player's hint never waits for a walk.
    slots = [settings.DATA_DIR / "walks-0.lock"]
    try:
        legs = isolation.ask(solver_api.walk, seconds=SECONDS, slots=slots, code=code)["legs"]
    except BoardError:
        return {"walk": None, "refused": "bad_board"}
    except Overloaded:
        raise
    except OutOfBudget:
        return {"walk": None, "refused": "too_costly"}
    if legs is None:
        return {"walk": None, "refused": "not_unique"}
    worded = [leg | {"goal": translate(leg["goal"]), "steps": [_word(step) for step in leg["steps"]]} for leg in legs]
    return {"walk": {"legs": worded}, "refused": None}


def _word(step: Answer) -> Answer:
    worded = step | {name: step[name] and translate(step[name]) for name in ("title", "text", "goal", "opening")}
    worded["parts"] = [_word(part) for part in step["parts"]]
    if worded["opening"] in (None, worded["text"]):
        del worded["opening"]
    if not worded["parts"]:
        del worded["parts"]
    return worded
