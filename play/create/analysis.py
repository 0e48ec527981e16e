"""The route that reads boards as people send them."""

import base64
import io
from collections.abc import Iterable
from itertools import islice
from typing import IO, Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema, extend_schema_field
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from frontend.limits import MB
from play import in_play
from play.api import bodies
from play.api.access import CheckedJSONParser, player_of
from play.api.bodies import BoardSerializer, Body
from play.api.refusal import Refusal
from play.api.solver import SECONDS, MessageSerializer, ask
from puzzles import solver_api, uploads
from puzzles.engine.board import BoardError
from puzzles.engine.budget import OutOfBudget, Overloaded
from puzzles.engine.code import encode
from puzzles.engine.solver import Result, Status
from puzzles.formats import reader
from puzzles.formats.credit import MAX_SETTER, MAX_TITLE, Credit, plain
from puzzles.formats.reading import TOO_LONG, Ambiguous, Frame, Item, NoGrid, Reading, only_board
from puzzles.solver_api import Answer
from puzzles.translating import translate

from .linked_boards import site_of

_MOST_SECONDS = 10
_MOST_ITEMS = 100
_MOST_VALUES = 200_000
_LONGEST_SIDE = 45
_CORNERS = "[x, y], clockwise from the top left, as shares of the picture's width and height."


class SourceParser(CheckedJSONParser):
    """A picture needs a large body, and one that is all brackets would take many times its size to parse."""

    def parse(self, stream: IO[Any], *args: Any, **kwargs: Any) -> dict[str, Any]:
        data = stream.read()
        if len(data) > MB and sum(map(data.count, (b",", b"[", b"{"))) > _MOST_VALUES:
            raise Refusal(413, "too_large", translate(TOO_LONG))
        return super().parse(io.BytesIO(data), *args, **kwargs)


@extend_schema_field(str)
class Base64(s.Field[Any, Any, Any, Any]):
    """A CharField would look at each of a picture's millions of characters."""

    def to_internal_value(self, data: Any) -> bytes:
        try:
            return base64.b64decode(data, validate=True)
        except (TypeError, ValueError):
            raise s.ValidationError(_("Give the board as text, or as a file in base64.")) from None


class FrameSerializer(Body):
    corners = bodies.Few(
        child=bodies.Few(child=s.FloatField(min_value=-1, max_value=2), min_length=2, max_length=2),
        min_length=4,
        max_length=4,
        help_text=_CORNERS,
    )
    width = s.IntegerField(min_value=2, max_value=_LONGEST_SIDE)
    height = s.IntegerField(min_value=2, max_value=_LONGEST_SIDE)


class SourceSerializer(Body):
    text = s.CharField(required=False, allow_blank=True, trim_whitespace=False)
    file = Base64(required=False, help_text="In base64, in place of the text. It may be a picture.")
    frame = FrameSerializer(required=False, help_text="Where a picture's grid is, if it was not found.")
    doubts = s.BooleanField(default=False, help_text="Answer a picture that is in doubt with its best reading.")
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


class PictureSerializer(Body):
    corners = s.ListField(child=s.ListField(child=s.FloatField()), help_text=_CORNERS)
    doubts = bodies.cells()
    trouble = s.CharField(allow_null=True, help_text="Why a person should look. Null if the puzzle settled any doubts.")


class FindingsSerializer(ReadSerializer):
    picture = PictureSerializer(required=False)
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
    parser_classes = (SourceParser,)

    @extend_schema(request=SourceSerializer, responses=_REPLY)
    def post(self, request: Request) -> Response:
        """Read a board in any format, or from a picture, and say how many solutions it has."""
        if len(str(isinstance(request.data, dict) and request.data.get("text"))) > MB:
            raise BoardError(TOO_LONG)
        source = SourceSerializer.read(request)
        found = list(islice(_items(source, request), _MOST_ITEMS + 1 if source["several"] else 2))
        if source["several"] and len(found) == 1 and isinstance(found[0], Ambiguous):
            return Response(_choices([*map(Reading, found[0].boards), found[0]]))
        if source["several"] and len(found) > 1 and any(isinstance(item, Reading) for item in found[:_MOST_ITEMS]):
            return Response(_choices(found))
        if isinstance(found[0], NoGrid):
            raise Refusal(400, "no_grid", translate(found[0].message))
        reading = only_board(found)
        credit = reading.credit._replace(**{name: plain(source[name]) for name in Credit._fields if name in source})
        in_play.refuse(encode(reading.board), player_of(request), "solution")
        try:
            answer = ask(solver_api.analyse, source["time_limit"], code=encode(reading.board), credit=credit)
        except Overloaded:
            raise
        except OutOfBudget:
            answer = solver_api.findings(Result(reading.board), credit)
        if seen := reading.seen:
            answer["picture"] = seen._asdict() | {"trouble": seen.trouble and translate(seen.trouble)}
        return Response(_word_findings(answer) | _about(credit, reading.notes))


def _items(source: dict[str, Any], request: Request) -> Iterable[Item]:
    content = source.get("text", source.get("file"))
    if content is None:
        raise s.ValidationError(_("Give the board as text, or as a file in base64."))
    if isinstance(content, str) or not reader.is_binary(content):
        return reader.read_all(content, site_of(request))
    found = uploads.read(content, Frame(**source["frame"]) if "frame" in source else None)
    return found if source["doubts"] else map(reader.sure, found)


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
