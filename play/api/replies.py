from typing import Any

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from play.caching import PRIVATE


def private(data: object, status: int = 200) -> Response:
    """A reply that no cache may keep."""
    return Response(data, status=status, headers=PRIVATE)


class PublicView(APIView):
    """The same for everyone: it reads no cookie and sets none."""

    authentication_classes = ()


class DownloadView(APIView):
    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """A caller who accepts only the file's type still gets an error as JSON."""
        return super().perform_content_negotiation(request, force=True)
