"""What the server holds for the guest who played in a browser before a sign-in."""

import uuid
from collections import ChainMap

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import guests
from play import features
from play.api.access import require_account, signed_in
from play.api.bodies import Body, ForAccountSerializer
from play.api.replies import private


class GuestProgressSerializer(Body):
    runs = s.IntegerField()
    races = s.IntegerField()


class GuestProgressView(APIView):
    @extend_schema(responses=GuestProgressSerializer)
    def get(self, request: Request) -> Response:
        """How many runs and races this browser's guest has."""
        signed_in(request)
        guest = guests.guest_of(request) or uuid.uuid4()
        return private(dict(ChainMap(*(count(guest) for count in features.gather("personal_data", "count_guest")))))

    @extend_schema(request=ForAccountSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        """Move them to the account. Repeating this is safe."""
        user = require_account(request, ForAccountSerializer.read(request)["account"])
        if guest := guests.guest_of(request):
            for merge in features.gather("personal_data", "merge_guest"):
                merge(guest, user)
        response = private(None, status=204)
        guests.forget(request, response)
        return response
