"""The route that reads boards as people send them."""

import base64
import binascii
from itertools import islice
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from play import in_play
from play.api import bodies
from play.api.access import player_of
from play.api.bodies import BoardSerializer, Body
from play.api.solver import SECONDS, MessageSerializer, ask
from puzzles import solver_api
from puzzles.engine.board import BoardError
from puzzles.engine.budget import OutOfBudget, Overloaded
from puzzles.engine.code import encode
from puzzles.engine.solver import Result, Status
from puzzles.formats.credit import MAX_SETTER, MAX_TITLE, Credit, plain
from puzzles.formats.reader import only_board, read_all
from puzzles.formats.reading import Reading
from puzzles.solver_api import Answer
from puzzles.translating import translate

from .linked_boards import site_of

_MOST_SECONDS = 10
_MOST_ITEMS = 100


class SourceSerializer(Body):
    text = s.CharField(required=False, allow_blank=True, trim_whitespace=False)
    file = s.RegexField(
        r"^[A-Za-z0-9+/=]*$", required=False, allow_blank=True, help_text="In base64, in place of the text."
    )
    time_limit = s.IntegerField(min_value=1, max_value=_MOST_SECONDS, default=SECONDS)
    title = s.CharField(required=False, allow_blank=True, max_length=MAX_TITLE, help_text="In place of the text's own.")
    setter = s.CharField(required=False, allow_blank=True, max_length=MAX_SETTER, help_text="Likewise.")
    several = s.BooleanField(default=False, help_text="Answer a text of several boards with a list, not an error.")


class ExportSerializer(Body):
    format = s.CharField()
    text = s.CharField(allow_null=True)
    refused = s.CharField(allow_null=True, help_text="Why the format cannot hold this board.")


class ReadSerializer(Body):
    title = s.CharField(allow_blank=True)
    setter = s.CharField(allow_blank=True)
    notes = s.ListField(child=s.CharField(), help_text="What was skipped or assumed.")


class FindingsSerializer(ReadSerializer):
    board = BoardSerializer()
    status = s.ChoiceField([status.value for status in Status])
    hardest = s.CharField()
    verdict = s.CharField()
    verdict_message = MessageSerializer()
    solutions = s.ListField(child=bodies.patches(), help_text="Up to two.")
    ambiguous = bodies.cells()
    exports = ExportSerializer(many=True)


class OneOfSeveralSerializer(ReadSerializer):
    code = s.CharField()
    width = s.IntegerField()
    height = s.IntegerField()


class SeveralBoardsSerializer(Body):
    boards = OneOfSeveralSerializer(many=True)
    faults = s.ListField(child=s.CharField(), help_text="What is wrong with each item that is no board.")
    more = s.BooleanField(help_text=f"The text goes on past these {_MOST_ITEMS} items.")


_REPLY = PolymorphicProxySerializer("Analysis", [FindingsSerializer, SeveralBoardsSerializer], None)


class AnalyseView(APIView):
    @extend_schema(request=SourceSerializer, responses=_REPLY)
    def post(self, request: Request) -> Response:
        """Read a board in any format, and say how many solutions it has."""
        source = SourceSerializer.read(request)
        items = read_all(_content(source), site_of(request))
        found = list(islice(items, _MOST_ITEMS + 1 if source["several"] else 2))
        if source["several"] and len(found) > 1 and any(isinstance(item, Reading) for item in found[:_MOST_ITEMS]):
            return Response(_choices(found))
        reading = only_board(found)
        credit = reading.credit._replace(**{name: plain(source[name]) for name in Credit._fields if name in source})
        in_play.refuse(encode(reading.board), player_of(request), "solution")
        try:
            answer = ask(solver_api.analyse, source["time_limit"], code=encode(reading.board), credit=credit)
        except Overloaded:
            raise
        except OutOfBudget:
            answer = solver_api.findings(Result(reading.board), credit)
        return Response(_word_findings(answer) | _about(credit, reading.notes))


def _content(source: dict[str, Any]) -> str | bytes:
    try:
        return str(source["text"]) if "text" in source else base64.b64decode(source["file"])
    except (KeyError, binascii.Error):
        raise s.ValidationError(_("Give the board as text, or as a file in base64.")) from None


def _choices(found: list[Reading | BoardError]) -> Answer:
    shown = found[:_MOST_ITEMS]
    return {
        "boards": [_choice(item) for item in shown if isinstance(item, Reading)],
        "faults": [translate(item.message) for item in shown if isinstance(item, BoardError)],
        "more": len(found) > _MOST_ITEMS,
    }


def _choice(reading: Reading) -> Answer:
    board = reading.board
    return {"code": encode(board), "width": board.width, "height": board.height} | _about(reading.credit, reading.notes)


def _about(credit: Credit, notes: list[str]) -> Answer:
    return credit._asdict() | {"notes": [translate(note) for note in notes]}


def _word_findings(answer: Answer) -> Answer:
    return answer | {
        "verdict": translate(answer["verdict"]),
        "verdict_message": answer["verdict"].as_json(),
        "exports": [
            export | {"refused": export["refused"] and translate(export["refused"])} for export in answer["exports"]
        ],
    }
