"""A race's pages. None looks a race up, so each is the same for everyone, and no way to guess codes."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from play.races import codes
from play.races.boards import MAX_BOARDS, MAX_MINUTES
from play.races.seats import MAX_PLAYERS
from puzzles.engine.grading import Difficulty

from . import labels
from .public import page

RACE_CHOICES = {
    "games": labels.GAMES,
    "counts": range(1, MAX_BOARDS + 1),
    "count": 3,
    "difficulties": labels.DIFFICULTIES,
    "difficulty": Difficulty.MEDIUM.value,
    "minutes": (1, 2, 3, 5, 10, 15, 20, 30, 45, MAX_MINUTES),
}


@require_safe
def race(request: HttpRequest, code: str) -> HttpResponse:
    return page(request, "race", _("Live race"), "", data={"code": codes.tidy(code), "most_players": MAX_PLAYERS})


@require_safe
def race_code(request: HttpRequest) -> HttpResponse:
    return page(request, "race_code", _("Join a race"), _("Type a race’s code, and play live with no account."))


@require_safe
def race_screen(request: HttpRequest, code: str) -> HttpResponse:
    return page(request, "race_screen", _("Race"), "", data={"code": codes.tidy(code)})
