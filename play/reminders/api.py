"""Routes of reminders."""

from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import Player
from play.api.access import browser_at, enrolled, player_of, refuse_pupil, require_named, user_of
from play.api.bodies import Body, Zone
from play.api.refusal import Refusal
from play.api.replies import private
from play.player_lock import lock_player
from puzzles.games import MAIN_DAILY
from puzzles.models import GAME_CHOICES

from . import push, schedule
from .listeners import IN_SESSION
from .models import Reminder


class PushKeysSerializer(Body):
    p256dh = s.CharField(max_length=100, default="")
    auth = s.CharField(max_length=30, default="")


class SubscriptionSerializer(Body):
    endpoint = s.CharField(max_length=2000)
    keys = PushKeysSerializer(required=False)


class StopSerializer(Body):
    account = s.UUIDField(required=False, help_text="The id from me/, so that a stale page acts for nobody else.")


class NewReminderSerializer(StopSerializer):
    subscription = SubscriptionSerializer(help_text="The browser's own JSON.")
    time = s.TimeField(input_formats=["%H:%M"])
    zone = Zone()
    game = s.ChoiceField(GAME_CHOICES, default=MAIN_DAILY.value, help_text="Which daily it is for.")


class ReminderSerializer(Body):
    key = s.CharField(help_text="The site's public key, for the browser to subscribe with.")
    time = s.CharField(allow_null=True, help_text="Such as 08:00.")
    zone = s.CharField(allow_null=True)
    game = s.ChoiceField(GAME_CHOICES, allow_null=True)
    is_here = s.BooleanField(help_text="It comes to this browser.")


class RemindersView(APIView):
    @extend_schema(responses=ReminderSerializer)
    def get(self, request: Request) -> Response:
        """The player's reminder, if they have one."""
        return _reminder(request, player_of(request))

    @extend_schema(request=NewReminderSerializer, responses=ReminderSerializer)
    def post(self, request: Request) -> Response:
        """Be reminded on this browser, in this request's language. It replaces the player's earlier reminder."""
        refuse_pupil(request)
        body = NewReminderSerializer.read(request)
        address = _address(body.pop("subscription"))
        if named := body.pop("account", None):
            require_named(request, named)
        player, now = Player.objects.get(pk=enrolled(request).pk), timezone.now()
        with transaction.atomic():
            lock_player(player)
            Reminder.objects.filter(endpoint=address["endpoint"]).exclude(player=player).delete()
            sent = Reminder.objects.filter(player=player).values_list("sent", flat=True).first()
            fields = {
                "device": None if user_of(request) else browser_at(request).device,
                "stamp": player.stamp,
                "language": get_language(),
                "due": schedule.next_due(body["time"], body["zone"], now, sent),
                "claim": None,
                "unheeded": 0,
            }
            Reminder.objects.update_or_create(player=player, defaults=body | address | fields)
        if user_of(request):
            request.session[IN_SESSION] = address["endpoint"]
        return _reminder(request, player)


class StopView(APIView):
    @extend_schema(request=StopSerializer, responses=ReminderSerializer)
    def post(self, request: Request) -> Response:
        """Stop the player's reminder. Repeating this is safe."""
        if named := StopSerializer.read(request).get("account"):
            require_named(request, named)
        Reminder.objects.filter(player=(player := player_of(request))).delete()
        return _reminder(request, player)


def _address(subscription: dict[str, Any]) -> dict[str, str]:
    if not (service := push.service_of(subscription["endpoint"])):
        raise Refusal(400, "unknown_push_service", _("The site does not send to this browser’s push service."))
    if not (keys := subscription.get("keys")) or not push.are_keys(**keys):
        raise Refusal(400, "invalid", _("The subscription’s keys are missing or damaged."))
    return {"service": service, "endpoint": subscription["endpoint"], **keys}


def _reminder(request: Request, player: Player | None) -> Response:
    own = Reminder.objects.select_related("player__account", "device").filter(player=player).first() if player else None
    if not (own and own.is_wanted):
        return private({"key": push.key_for_browsers(), "time": None, "zone": None, "game": None, "is_here": False})
    is_here = (
        request.session.get(IN_SESSION) == own.endpoint
        if user_of(request)
        else own.device == browser_at(request).device
    )
    body = {"time": f"{own.time:%H:%M}", "zone": own.zone, "game": own.game, "is_here": is_here}
    return private({"key": push.key_for_browsers(), **body})
