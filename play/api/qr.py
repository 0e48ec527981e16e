"""QR codes for this site's own links. A link may be a secret, so it comes in the body, where no log sees it."""

import segno
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from .bodies import Body
from .replies import private


class QrRequestSerializer(Body):
    path = s.RegexField(
        r"^/[A-Za-z0-9_/#-]*\Z", max_length=100, help_text="An address on this site, such as /friends/."
    )


class QrSerializer(Body):
    rows = s.ListField(child=s.CharField(), help_text="The code without its margin. 1 is a dark square, 0 a light one.")


class QrView(APIView):
    @extend_schema(request=QrRequestSerializer, responses=QrSerializer)
    def post(self, request: Request) -> Response:
        """Make the QR code of an address on this site."""
        link = f"{request.scheme}://{request.get_host()}{QrRequestSerializer.read(request)['path']}"
        rows = ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix]
        return private({"rows": rows})
