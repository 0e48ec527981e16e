"""Routes for guests: becoming a player, joining another, and being forgotten."""

from collections import ChainMap
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import cookies, deletion, merging
from accounts.browser import GUEST
from accounts.models import Player
from play import features
from play.api.access import browser_at, enrolled, player_of, refuse_pupil, require_named, require_player
from play.api.bodies import Body, ForAccountSerializer
from play.api.identity import PlayerSerializer, describe
from play.api.replies import private
from play.refusals import Conflict


class OwnPlayerSerializer(Body):
    player = PlayerSerializer()


class SummarySerializer(Body):
    boards = s.IntegerField(help_text="That they have begun.")
    streak = s.IntegerField(help_text="The longer of the two.")
    groups = s.IntegerField()
    nickname = s.CharField(allow_null=True, help_text="In the group that they joined last.")
    runs = s.IntegerField()
    races = s.IntegerField()
    made = s.IntegerField(help_text="Their own boards.")


class GuestProgressSerializer(Body):
    space = s.CharField(help_text="Where the browser keeps them.")
    progress = SummarySerializer(allow_null=True, help_text="Null if no guest here is a player.")


class ForgetSerializer(Body):
    account = s.UUIDField(
        required=False, help_text="The id from me/, so that a stale page cannot erase the next person."
    )


class ForgottenSerializer(Body):
    erased = s.BooleanField(help_text="False if background work is to erase the last of it, within minutes.")


class GuestView(APIView):
    @extend_schema(request=None, responses=OwnPlayerSerializer)
    def post(self, request: Request) -> Response:
        """Become a player. Safe to repeat: someone who is one already gets that one."""
        Body.read(request)
        return private({"player": describe(player_of(request) or enrolled(request))})


class GuestProgressView(APIView):
    @extend_schema(responses=GuestProgressSerializer)
    def get(self, request: Request) -> Response:
        """What the guest has who played in this browser before the asker came."""
        browser = browser_at(request)
        device = browser.guest_besides(require_player(request))
        space = str(device.player.uuid) if device and device != browser.holds(GUEST) else cookies.GUEST_SPACE
        return private({"space": space, "progress": device and summary_of(device.player)})

    @extend_schema(request=ForAccountSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        """Merge that guest into the asker. Repeating this is safe."""
        player, browser = require_named(request, ForAccountSerializer.read(request)["account"]), browser_at(request)
        if (device := browser.guest_besides(player)) and merging.begin(device.player, player, timezone.now()):
            deletion.finish([device.player])
        browser.look_again()
        return private(None, status=204)


class ForgetView(APIView):
    @extend_schema(request=ForgetSerializer, responses=ForgottenSerializer)
    def post(self, request: Request) -> Response:
        """Erase a guest, on all their devices. Repeating this is safe."""
        named, player = ForgetSerializer.read(request).get("account"), player_of(request)
        refuse_pupil(request)
        if player and named:
            require_named(request, named)
        if player and not player.is_guest:
            raise Conflict("has_account", _("This player has an account. Sign in, and delete it on its own page."))
        is_erased = not player or deletion.delete([player])
        browser_at(request).look_again()
        return private({"erased": is_erased})


def summary_of(player: Player) -> dict[str, Any]:
    now = timezone.now()
    return dict(ChainMap(*(summary(player, now) for summary in features.gather("personal_data", "summary"))))
