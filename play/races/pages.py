"""A race's pages. None looks a race up, so each is the same for everyone, and no way to guess codes."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from play.pages.public import page

from . import codes
from .seats import MAX_PLAYERS


@require_safe
def race(request: HttpRequest, code: str) -> HttpResponse:
    return page(
        request, "races/room.html", _("Live race"), "", data={"code": codes.tidy(code), "most_players": MAX_PLAYERS}
    )


@require_safe
def race_code(request: HttpRequest) -> HttpResponse:
    return page(
        request, "races/code_page.html", _("Join a race"), _("Type a race’s code, and play live with no account.")
    )


@require_safe
def race_screen(request: HttpRequest, code: str) -> HttpResponse:
    return page(request, "races/projector.html", _("Race"), "", data={"code": codes.tidy(code)})
