"""Unlimited's page."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from play.pages import labels
from play.pages.public import page
from puzzles.games import GAMES


@require_safe
def unlimited(request: HttpRequest) -> HttpResponse:
    sizes = {game: [f"{width}x{height}" for width, height in its.sizes] for game, its in GAMES.items()}
    context = {"section": "unlimited", "subtitle": _("Dealing a board"), "difficulties": labels.DIFFICULTIES.items()}
    description = _("A fresh Patches or Shikaku puzzle whenever you like, in the size and difficulty that you choose.")
    return page(request, "unlimited/unlimited.html", _("Unlimited"), description, data={"sizes": sizes}, **context)
