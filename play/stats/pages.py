"""You: a player's rating, streaks, bests and settings. The browser fills them in."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.http import require_safe

from play.pages import labels
from play.pages.public import page
from puzzles import catalog, dailies
from puzzles.collections import COLLECTIONS
from puzzles.engine.board import Game
from puzzles.models import Board, State


@require_safe
def you(request: HttpRequest) -> HttpResponse:
    totals = {name: catalog.listed(name).count() for name in COLLECTIONS}
    retired = list(Board.objects.filter(state=State.RETIRED).values_list("code", flat=True))
    launches = {game: dailies.first_day(game) for game in Game}
    return page(
        request,
        "stats/you.html",
        pgettext("tab", "You"),
        _("Your figures, your account and your settings."),
        games=labels.GAMES.items(),
        collections=[(name, traits.name, totals[name]) for name, traits in COLLECTIONS.items()],
        data={"launches": launches, "last": dailies.today(), "totals": totals, "retired": retired},
    )


@require_safe
def stats(request: HttpRequest) -> HttpResponse:
    return redirect(reverse("you", query=request.GET))
