from rest_framework.response import Response
from rest_framework.views import APIView

from play.caching import PRIVATE


def private(data: object, status: int = 200) -> Response:
    """A reply that no cache may keep."""
    return Response(data, status=status, headers=PRIVATE)


class PublicView(APIView):
    """The same for everyone: it reads no cookie and sets none."""

    authentication_classes = ()
