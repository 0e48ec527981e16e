"""Routes about the one who is asking."""

from typing import Any

from django.middleware.csrf import get_token
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import deletion
from accounts.cookies import name_account
from accounts.models import User
from frontend import prefixes
from play.classes import cards
from play.groups import own_groups
from play.saves.bodies import CursorSerializer
from play.saves.quick_sign_in import QuickDevice
from play.saves.storage import cursor_of
from play.streaks.queries import brought_by, credits_by_game
from puzzles.games import MAIN_DAILY

from .access import player_of, require_player, signed_in, user_of
from .bodies import Body
from .identity import PlayerSerializer, describe
from .replies import private


class AccountSerializer(Body):
    id = s.UUIDField()
    email = s.EmailField()
    is_staff = s.BooleanField()


class BroughtSerializer(Body):
    days = s.IntegerField()
    since = s.DateField(help_text="It holds while the streak here that began by this day does.")


class CreditsSerializer(Body):
    brought = BroughtSerializer(required=False, help_text="A streak that the player says they have elsewhere.")
    credited = s.ListField(child=s.DateField(), help_text="Days that count as solved for this player.")
    forgiven = s.ListField(child=s.DateField(), help_text="Days that break nobody's streak.")


class OwnCardSerializer(Body):
    name = s.CharField()
    ticket = s.CharField(help_text="For classes/hand-in/, once they have left this browser.")


class MeSerializer(CreditsSerializer):
    pupil = OwnCardSerializer(required=False, help_text="Only for a pupil.")
    cursor = CursorSerializer(required=False, help_text="A device that is here, with nothing to send, need not sync.")
    in_groups = s.BooleanField(required=False, help_text="Absent if `groups/` would list none.")
    user = AccountSerializer(allow_null=True)
    player = PlayerSerializer(allow_null=True)
    now = s.IntegerField(help_text="The server's time, in milliseconds.")
    shikaku = CreditsSerializer(help_text="The Shikaku daily's. Those at the top level are the Patches daily's.")


class LanguageSerializer(Body):
    language = s.ChoiceField(prefixes.codes())


class MeView(APIView):
    authentication_classes = (QuickDevice,)

    @extend_schema(responses=MeSerializer, auth=[{"cookieAuth": []}, {}])  # type: ignore[list-item]
    def get(self, request: Request) -> Response:
        """Who is playing. Sets the csrftoken cookie, which every POST sends back as X-CSRFToken."""
        get_token(request._request)
        user, player = user_of(request), player_of(request)
        days: dict[str, dict[str, Any]] = {
            game: {"credited": sorted(credited), "forgiven": sorted(forgiven)}
            for game, (credited, forgiven) in credits_by_game(player).items()
        }
        for game, brought in brought_by(player).items():
            days[game]["brought"] = brought
        body: dict[Any, Any] = {
            "user": user and player and {"id": player.uuid, "email": user.email, "is_staff": user.is_staff},
            "player": player and describe(player),
            "now": int(timezone.now().timestamp() * 1000),
            **days.pop(MAIN_DAILY),
            **days,
        }
        if player and (cursor := cursor_of(player, timezone.now())):
            body["cursor"] = cursor
        if player and own_groups.has_any(player):
            body["in_groups"] = True
        if player and player.is_pupil:
            body |= cards.about(player)
        response = private(body)
        if user and player:
            name_account(request, response, user, player)
        else:
            deletion.tell_device(request._request, response)
        return response


class LanguageView(APIView):
    @extend_schema(request=LanguageSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        """Choose the account's language, for its emails and its other devices."""
        user = signed_in(request)
        user.language = LanguageSerializer.read(request)["language"]
        User.objects.filter(pk=user.pk).update(language=user.language)
        response = private(None, status=204)
        name_account(request, response, user, require_player(request))
        return response
