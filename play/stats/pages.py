"""The page of a player's figures. The browser works them out."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from play.pages import labels
from play.pages.public import page
from puzzles import catalog, dailies
from puzzles.engine.board import Game
from puzzles.models import Board, Collection, State


@require_safe
def stats(request: HttpRequest) -> HttpResponse:
    totals = {name: catalog.listed(name).count() for name in Collection.values}
    retired = list(Board.objects.filter(state=State.RETIRED).values_list("code", flat=True))
    launches = {game: dailies.first_day(game) for game in Game}
    return page(
        request,
        "stats/stats.html",
        _("Stats"),
        _("Your streak, your times and your records."),
        games=labels.GAMES.items(),
        data={"launches": launches, "last": dailies.today(), "totals": totals, "retired": retired},
    )
