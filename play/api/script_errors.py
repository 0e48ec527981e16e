"""Faults in the pages' scripts, for the server's log. Only words that the site itself chose get into it."""

import logging
from functools import cache

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from frontend.bundle import BUILT

from .bodies import Body

_MAX_PLACES = 8
# The language's errors, those of storage and the network, and the scripts' own two.
_KINDS = frozenset(
    f"{name}Error"
    for names in (
        ["", "Aggregate", "Eval", "Internal", "Range", "Reference", "Syntax", "Type", "URI"],
        ["Abort", "Constraint", "Data", "DataClone", "HierarchyRequest", "InvalidState", "Network", "NotAllowed"],
        [
            "NotFound",
            "NotSupported",
            "QuotaExceeded",
            "Security",
            "Timeout",
            "TransactionInactive",
            "Unknown",
            "Version",
        ],
        ["Api", "Load"],
    )
    for name in names
)
logger = logging.getLogger("tatami.scripts")


def _matching(pattern: str, meaning: str) -> s.RegexField:
    return s.RegexField(f"^{pattern}$", help_text=meaning)


class ScriptErrorSerializer(Body):
    kind = _matching("[A-Za-z0-9_]{1,40}", "The error's name, such as TypeError.")
    release = _matching("[0-9a-f]{1,10}", "The folder under /static/ that the page's scripts came from.")
    places = s.ListField(
        child=_matching(r"[A-Za-z0-9_/.-]{1,80}\.js(:[0-9]{1,5}:[0-9]{1,6})?", "Such as pages/play.js:1:234."),
        max_length=_MAX_PLACES,
    )


class ScriptErrorView(APIView):
    authentication_classes = ()  # It changes nothing of a player's, so it needs no token and reads no cookie.

    @extend_schema(request=ScriptErrorSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        """Log a fault in a script. A kind or a file that the site does not know is logged as "other"."""
        report = ScriptErrorSerializer.read(request)
        if request.data.keys() != report.keys():
            raise s.ValidationError("Give a kind, a release and places, and nothing else.")
        fields = {
            "kind": report["kind"] if report["kind"] in _KINDS else "other",
            "release": report["release"],
            "places": [place if place.partition(":")[0] in _scripts() else "other" for place in report["places"]],
        }
        logger.warning("A script failed in a browser.", extra={"fields": fields})
        return Response(status=204)


@cache
def _scripts() -> frozenset[str]:
    return frozenset(path.relative_to(BUILT).as_posix() for path in BUILT.rglob("*.js"))
