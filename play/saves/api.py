"""The route that syncs saves."""

from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from frontend.senders import network_in
from play import guest_limits
from play.api.access import SavesParser, require_named, require_player
from play.api.refusal import Refusal
from play.api.replies import private

from . import bodies, sync
from .quick_sign_in import QuickSession


class SyncView(APIView):
    authentication_classes = (QuickSession,)
    parser_classes = (SavesParser,)

    @extend_schema(
        request=bodies.UploadSerializer,
        responses=bodies.SyncedSerializer,
        auth=[{"cookieAuth": []}],  # type: ignore[list-item]
    )
    def post(self, request: Request) -> Response:
        """Merge changed saves, and return what has changed since the cursor."""
        require_player(request)  # Before the body is parsed.
        upload = bodies.UploadSerializer.reader().run_validation(request.data)
        player = require_named(request, upload["account"])
        guest_limits.take_room_for_body(request, player, len(upload["saves"]))
        options = {"network": network_in(request.META), "brief": upload["brief"]}
        try:
            reply = sync.sync(player, upload["saves"], upload["cursor"], timezone.now(), **options)
        except sync.SendAgain:
            raise Refusal(429, "send_again", _("Not all of this was saved yet. Send it again."), wait=1) from None
        return private(reply)
