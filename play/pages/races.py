"""A race's page, which is the same empty frame for everyone."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from play.races import codes
from play.races.seats import MAX_PLAYERS

from .public import page


@require_safe
def race(request: HttpRequest, code: str) -> HttpResponse:
    """It looks nothing up, so it is no way to guess codes."""
    return page(request, "race", _("Live race"), "", data={"code": codes.tidy(code), "most_players": MAX_PLAYERS})
