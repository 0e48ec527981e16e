"""The front decides what to refuse, and this words it as every other error is worded."""

from enum import Enum, auto

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from frontend import errors
from frontend.handler import Handler
from frontend.limits import limits_at

REFUSAL = "tatami.refusal"
"""Its key in the WSGI environment."""


class Refusal(Enum):
    TOO_LARGE = auto()
    TOO_SLOW = auto()
    BUSY = auto()


def answer_refusals(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        refusal = request.META.get(REFUSAL)
        return _explain(request, refusal) if refusal else get_response(request)

    return middleware


def _explain(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    if refusal is Refusal.BUSY:
        return errors.unavailable(request, _("The server is busy, and nothing was changed. Try again in a moment."))
    if refusal is Refusal.TOO_SLOW:
        detail = _("The request stopped arriving, and nothing was changed. Check your connection and try again.")
        return errors.explain(request, 408, "too_slow", _("That took too long"), detail)
    return errors.too_large(request, limits_at(request.path).body)
