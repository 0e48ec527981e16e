"""Routes of a setter's own boards."""

import math
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import Player
from frontend import rates
from play import guest_limits
from play.api import bodies
from play.api.access import refuse_pupil, require_named, require_player
from play.api.bodies import Body, Few, ForAccountSerializer
from play.api.refusal import Refusal
from play.api.replies import private
from play.api.solver import ask
from puzzles import dailies, intake, models, solver_api
from puzzles.engine.board import MAX_SIDE
from puzzles.engine.code import MAX_LENGTH, decode
from puzzles.formats.credit import MAX_SETTER, MAX_TITLE, Credit, plain

from . import offers, own_boards

_MOST_ADDED = 20
_MOST_NAMED = 1000


def _versions(meaning: str, most: int = _MOST_NAMED) -> s.ListField:
    return Few(child=s.UUIDField(), max_length=most, default=list, help_text=meaning)


_DAY = 86_400


class OwnBoardSerializer(Body):
    version = s.UUIDField(help_text="New at each edit.")
    key = s.UUIDField(help_text="What the versions of one board share.")
    width = s.IntegerField(min_value=1, max_value=MAX_SIDE)
    height = s.IntegerField(min_value=1, max_value=MAX_SIDE)
    code = s.CharField(max_length=MAX_LENGTH, allow_blank=True, help_text="Empty while it has no clues.")
    patches = bodies.patches()
    title = s.CharField(max_length=MAX_TITLE, allow_blank=True)
    setter = s.CharField(max_length=MAX_SETTER, allow_blank=True)
    edited = s.IntegerField(min_value=0, max_value=2**53 - 1, help_text="In milliseconds.")


class AddedBoardSerializer(OwnBoardSerializer):
    replaces = _versions("The versions that this was made from.", 100)


class OwnChangesSerializer(ForAccountSerializer):
    have = _versions("Versions that the device has had from the server, or sent to it.")
    add = Few(child=AddedBoardSerializer(), max_length=_MOST_ADDED, default=list)
    remove = _versions("Versions to delete.")


class NewOfferSerializer(ForAccountSerializer):
    code = bodies.code()
    title = s.CharField(max_length=models.MAX_TITLE, allow_blank=True, default="")
    setter = s.CharField(max_length=MAX_SETTER, allow_blank=True, default="")


class OfferSerializer(Body):
    code = s.CharField()
    title = s.CharField(allow_blank=True)
    setter = s.CharField(allow_blank=True)
    created = s.DateTimeField()
    status = s.ChoiceField(offers.OfferStatus.choices)


class RefusedBoardSerializer(bodies.ErrorSerializer):
    version = s.UUIDField()


class OwnBoardsSerializer(Body):
    boards = OwnBoardSerializer(many=True, help_text="The versions that the request did not name.")
    gone = s.ListField(child=s.UUIDField(), help_text="Named versions that have been deleted or replaced.")
    missing = s.ListField(child=s.UUIDField(), help_text="Those of `have` that the server never had, or has lost.")
    refused = RefusedBoardSerializer(many=True)
    offers = OfferSerializer(many=True)


class OwnBoardsView(APIView):
    @extend_schema(request=OwnChangesSerializer, responses=OwnBoardsSerializer)
    def post(self, request: Request) -> Response:
        """Add and delete versions of the player's own boards, and get the rest. Safe to repeat."""
        player, changes = _read(request, OwnChangesSerializer)
        added, removed = changes["add"], changes["remove"]
        guest_limits.take_room_for_body(
            request, player, len(added) + len(removed) + sum(len(a["replaces"]) for a in added)
        )
        reply, today = own_boards.sync(player, **changes), dailies.today()
        offered = [offers.describe(made, today) for made in offers.offers_of(player)]
        return private(reply | {"offers": offered})


class OffersView(APIView):
    @extend_schema(request=NewOfferSerializer, responses=OfferSerializer)
    def post(self, request: Request) -> Response:
        """Offer the editors a board with one solution and no guessing. Safe to repeat."""
        refuse_pupil(request)
        player, body = _read(request, NewOfferSerializer)
        board = decode(body["code"])
        if max(board.width, board.height) > offers.LONGEST_SIDE:
            detail = _("The editors take boards of up to %(most)s cells each way.") % {"most": offers.LONGEST_SIDE}
            raise Refusal(400, "bad_board", detail)
        if player.is_guest and not rates.is_within_both(offers.GUESTS_PER_DAY, "offers", request, _DAY):
            detail = _("Guests have offered too many boards today. Sign in, or try again tomorrow.")
            raise Refusal(429, "quota", detail, wait=rates.seconds_left(_DAY))
        ask(solver_api.grading, code=body["code"])  # A costly board ends here, in a child process.
        proven, now = intake.proof_of(body["code"]), timezone.now()
        try:
            made = offers.offer(player, proven, Credit(plain(body["title"]), plain(body["setter"])), now)
        except offers.TooMany as error:
            raise Refusal(429, "quota", str(error), wait=math.ceil(error.wait.total_seconds())) from None
        return private(offers.describe(made, now.date()))


def _read(request: Request, serializer: type[ForAccountSerializer]) -> tuple[Player, dict[str, Any]]:
    require_player(request)  # Before the body is parsed.
    body = serializer.read(request)
    return require_named(request, body.pop("account")), body
