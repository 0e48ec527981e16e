"""Routes for playing on another device. A token comes in the body, where no log sees it."""

from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import cookies, device_links, devices
from accounts.browser import GUEST, LINKED, Browser
from accounts.models import DeviceLink
from play.api.access import browser_at, enrolled, player_of, refuse_pupil, require_player, user_of
from play.api.bodies import Body
from play.api.identity import PlayerSerializer, describe
from play.api.refusal import Refusal
from play.api.replies import private
from play.player_lock import lock_player
from play.refusals import Conflict

from .api import OwnPlayerSerializer, SummarySerializer, summary_of


class TokenSerializer(Body):
    token = s.CharField(max_length=300, help_text="The link is /d/#<token>.")


class LinkedPlayerSerializer(Body):
    player = PlayerSerializer()
    email = s.CharField(allow_null=True, help_text="An account's, with most of its name hidden.")
    progress = SummarySerializer()


class DeviceSerializer(Body):
    id = s.UUIDField()
    name = s.CharField(help_text="Its system and browser, or empty.")
    created = s.DateTimeField()
    seen = s.DateField()
    is_this = s.BooleanField()


class DevicesSerializer(Body):
    devices = DeviceSerializer(many=True)


class LinkView(APIView):
    @extend_schema(request=None, responses=TokenSerializer)
    def post(self, request: Request) -> Response:
        """Make a token that lets one more device in, within ten minutes."""
        Body.read(request)
        refuse_pupil(request)
        player = player_of(request) or enrolled(request)
        with transaction.atomic():
            lock_player(player)
            return private({"token": device_links.make(player, timezone.now())})


class PreviewView(APIView):
    @extend_schema(request=TokenSerializer, responses=LinkedPlayerSerializer)
    def post(self, request: Request) -> Response:
        """Whose progress a token opens. This does not use it up."""
        player = _link(request).player
        email = player.account and f"{player.account.email[0]}…@{player.account.email.rpartition('@')[2]}"
        return private({"player": describe(player), "email": email, "progress": summary_of(player)})


class UseView(APIView):
    @extend_schema(request=TokenSerializer, responses=OwnPlayerSerializer)
    def post(self, request: Request) -> Response:
        """Play here as the token's player. A guest who played here stays apart until me/guest-progress/."""
        link, browser = _link(request), browser_at(request)
        if browser.player == link.player:
            if not device_links.spend(link):
                raise _gone()
            return private({"player": describe(link.player)})
        _require_way_back(browser)
        own = browser.holds(GUEST)
        is_own = bool(own and own.player == link.player)
        added = None if is_own else device_links.use(link, browser.name, timezone.now())
        if not (added or (is_own and device_links.spend(link))):
            raise _gone()
        response = private({"player": describe(link.player)})
        browser.sign_out(response)
        if added:
            browser.give(LINKED, *added)
            cookies.ask_about_guest(request, response, link.player)
        return response


class DevicesView(APIView):
    @extend_schema(responses=DevicesSerializer)
    def get(self, request: Request) -> Response:
        """The devices that open this player with no password."""
        here = None if user_of(request) else browser_at(request).device
        rows = [
            {"id": each.pk, "name": each.name, "created": each.created, "seen": each.seen, "is_this": each == here}
            for each in devices.of_player(require_player(request))
        ]
        return private({"devices": rows})


class SignOutView(APIView):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, device_id: UUID) -> Response:
        """Sign a device out. Repeating this is safe."""
        Body.read(request)
        refuse_pupil(request)
        with transaction.atomic():
            lock_player(player := require_player(request))
            if player.is_guest and [each.pk for each in devices.of_player(player)] == [device_id]:
                raise Conflict("last_device", _("This is your only device, so you would have no way back."))
            devices.end(player, device_id)
        browser_at(request).look_again()
        return private(None, status=204)


def _link(request: Request) -> DeviceLink:
    if not (link := device_links.find(TokenSerializer.read(request)["token"], timezone.now())):
        raise _gone()
    return link


def _require_way_back(browser: Browser) -> None:
    """A browser holds one linked player, and it may be all that still opens a guest."""
    if (linked := browser.holds(LINKED)) and linked.player.is_guest:
        text = _("Another guest is linked to this device. Sign them out first, under Devices and data.")
        raise Conflict("already_linked", text)


def _gone() -> Refusal:
    return Refusal(410, "link_ended", _("This code is wrong, used or over ten minutes old. Make a new one."))
