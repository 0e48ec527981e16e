"""Routes of the numbered collections."""

from typing import Any

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers as s
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from play.api.bodies import Body, NumberedSerializer
from play.api.replies import PublicView
from play.caching import for_everyone
from puzzles import catalog
from puzzles.collections import COLLECTIONS
from puzzles.exchange import as_json
from puzzles.models import DIFFICULTY_CHOICES, CatalogEntry, State


class ListedSerializer(Body):
    number = s.IntegerField()
    code = s.CharField()
    difficulty = s.ChoiceField(DIFFICULTY_CHOICES)
    score = s.IntegerField()


class ListingSerializer(Body):
    boards = ListedSerializer(many=True)
    retired = ListedSerializer(many=True, help_text="Those that are no longer listed, and keep their numbers.")


class EntryView(PublicView):
    collection = ""

    @extend_schema(responses=NumberedSerializer)
    def get(self, request: Request, number: int) -> Response:
        """A board by its number, which stays when the board is retired."""
        if not (entry := catalog.find(self.collection, number)):
            raise NotFound(COLLECTIONS[self.collection].no_such_board % {"number": number})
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
