"""What the server holds for the guest who played in a browser before a sign-in."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import guests
from play.models import ClockRun, Seat
from play.races import seats
from play.timed_runs import runs

from .access import require_account, signed_in
from .bodies import Body, ForAccountSerializer
from .replies import private


class GuestProgressSerializer(Body):
    runs = s.IntegerField()
    races = s.IntegerField()


class GuestProgressView(APIView):
    @extend_schema(responses=GuestProgressSerializer)
    def get(self, request: Request) -> Response:
        """How many runs and races this browser's guest has."""
        signed_in(request)
        if not (guest := guests.guest_of(request)):
            return private({"runs": 0, "races": 0})
        played, seated = ClockRun.objects.filter(guest=guest), Seat.objects.filter(guest=guest)
        return private({"runs": played.count(), "races": seated.count()})

    @extend_schema(request=ForAccountSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        """Move them to the account. Repeating this is safe."""
        user = require_account(request, ForAccountSerializer.read(request)["account"])
        if guest := guests.guest_of(request):
            runs.adopt(guest, user)
            seats.adopt(guest, user)
        response = private(None, status=204)
        guests.forget(request, response)
        return response
