"""Routes about the one who is asking."""

from django.middleware.csrf import get_token
from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import deletion
from accounts.cookies import name_account
from accounts.models import User
from frontend import prefixes
from play.feedback import reports
from play.models import Complaint
from play.saves import sync
from play.streaks.queries import credits_by_game
from puzzles.engine.board import Game

from . import bodies, sync_bodies
from .access import SavesParser, require_account, signed_in, user_of
from .bodies import Body
from .quick_sign_in import QuickSession
from .refusal import Refusal
from .replies import private


class AccountSerializer(Body):
    id = s.UUIDField()
    email = s.EmailField()
    is_staff = s.BooleanField()


class CreditsSerializer(Body):
    credited = s.ListField(child=s.DateField(), help_text="Days that count as solved for this player.")
    forgiven = s.ListField(child=s.DateField(), help_text="Days that break nobody's streak.")


class MeSerializer(CreditsSerializer):
    user = AccountSerializer(allow_null=True)
    now = s.IntegerField(help_text="The server's time, in milliseconds.")
    shikaku = CreditsSerializer(help_text="The Shikaku daily's. Those at the top level are the Patches daily's.")


class LanguageSerializer(Body):
    language = s.ChoiceField(prefixes.codes())


class ReportSerializer(Body):
    code = bodies.code()
    complaint = s.ChoiceField(Complaint.choices)
    note = s.CharField(max_length=reports.MAX_NOTE, allow_blank=True, default="")


class MeView(APIView):
    @extend_schema(responses=MeSerializer)
    def get(self, request: Request) -> Response:
        """Who is signed in. Sets the csrftoken cookie, which every POST sends back as X-CSRFToken."""
        get_token(request._request)
        user = user_of(request)
        days = {
            game: {"credited": sorted(credited), "forgiven": sorted(forgiven)}
            for game, (credited, forgiven) in credits_by_game(user).items()
        }
        body = {
            "user": user and {"id": user.uuid, "email": user.email, "is_staff": user.is_staff},
            "now": int(timezone.now().timestamp() * 1000),
            **days[Game.PATCHES],
            "shikaku": days[Game.SHIKAKU],
        }
        response = private(body)
        if user:
            name_account(request, response, user)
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
        name_account(request, response, user)
        return response


class SyncView(APIView):
    authentication_classes = (QuickSession,)
    parser_classes = (SavesParser,)
    _reader = sync_bodies.UploadSerializer()  # Made once, since setting up its fields costs more than using them.

    @extend_schema(
        request=sync_bodies.UploadSerializer,
        responses=sync_bodies.SyncedSerializer,
        auth=[{"cookieAuth": []}],  # type: ignore[list-item]
    )
    def post(self, request: Request) -> Response:
        """Merge changed saves, and return what has changed since the cursor."""
        signed_in(request)  # Before the body is parsed.
        upload = self._reader.run_validation(request.data)
        user = require_account(request, upload["account"])
        try:
            reply = sync.sync(user, upload["saves"], upload["cursor"], timezone.now(), brief=upload["brief"])
        except sync.SendAgain:
            raise Refusal(429, "send_again", _("Not all of this was saved yet. Send it again."), wait=1) from None
        return private(reply)


class ReportView(APIView):
    @extend_schema(request=ReportSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        """Tell the editors that a solved board is too easy, too hard or faulty."""
        user = signed_in(request)
        try:
            reports.file(user, **ReportSerializer.read(request), now=timezone.now())
        except reports.NotReportable as error:
            raise Refusal(409, "not_reportable", str(error)) from None
        return Response(status=204)
