from rest_framework.response import Response

from play.caching import PRIVATE


def private(data: object, status: int = 200) -> Response:
    """A reply that no cache may keep."""
    return Response(data, status=status, headers=PRIVATE)
