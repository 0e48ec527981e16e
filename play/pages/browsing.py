"""Pages that lead to boards, or tell of them."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from play.models import Pace
from play.timed_runs import runs
from puzzles import catalog, dailies, pools
from puzzles.engine.board import Game
from puzzles.models import Board, Collection, State

from . import games, labels
from .boards import SECTION_OF
from .public import page

_DESCRIPTIONS = {
    Collection.CATALOG.value: gettext_lazy(
        "Hundreds of Patches puzzles in four sizes, each with one solution and no guessing."
    ),
    Collection.LIBRARY.value: gettext_lazy(
        "A library of Shikaku puzzles from small to huge, each with one solution and no guessing."
    ),
}


@require_safe
def collection(request: HttpRequest, collection: str) -> HttpResponse:
    section, number = SECTION_OF[collection], request.GET.get("number", "")
    if number.isascii() and number.isdigit():
        return redirect(f"{collection}_board", number[:12])
    sizes = list(catalog.sizes(collection))
    present = set(catalog.listed(collection).order_by().values_list("board__difficulty", flat=True).distinct())
    return page(
        request,
        "collection",
        str(labels.COLLECTIONS[collection]),
        str(_DESCRIPTIONS[collection]),
        section=section,
        first_board=reverse(f"{collection}_board", args=[1]),
        sizes=sizes,
        difficulties=[choice for choice in labels.DIFFICULTIES.items() if choice[0] in present],
        data={"section": section, "mode": collection, "sizes": [f"{width}x{height}" for width, height in sizes]},
    )


@require_safe
def in_progress(request: HttpRequest) -> HttpResponse:
    description = _("Every board that you have begun and not yet finished.")
    return page(request, "in_progress", _("In progress"), description)


@require_safe
def archive(request: HttpRequest, game: Game = Game.PATCHES) -> HttpResponse:
    if game == Game.SHIKAKU:
        title, description = _("Shikaku archive"), _("Every daily Shikaku since the first, free to play.")
    else:
        title, description = _("Archive"), _("Every daily Patches puzzle since the first, free to play.")
    data = {"game": game, "launch": dailies.first_day(game), "last": dailies.today()}
    return page(request, "archive", title, description, section="daily", games=games.to_archives(game), data=data)


@require_safe
def review(request: HttpRequest) -> HttpResponse:
    return page(request, "review", _("Your solve"), "")


@require_safe
def stats(request: HttpRequest) -> HttpResponse:
    totals = {name: catalog.listed(name).count() for name in Collection.values}
    retired = list(Board.objects.filter(state=State.RETIRED).values_list("code", flat=True))
    launches = {game: dailies.first_day(game) for game in Game}
    return page(
        request,
        "stats",
        _("Stats"),
        _("Your streak, your times and your records."),
        games=labels.GAMES.items(),
        data={"launches": launches, "last": dailies.today(), "totals": totals, "retired": retired},
    )


@require_safe
def unlimited(request: HttpRequest) -> HttpResponse:
    sizes = {game: [f"{width}x{height}" for width, height in sizes] for game, sizes in pools.SIZES.items()}
    context = {"section": "unlimited", "subtitle": _("Dealing a board"), "difficulties": labels.DIFFICULTIES.items()}
    description = _("A fresh Patches or Shikaku puzzle whenever you like, in the size and difficulty that you choose.")
    return page(request, "unlimited", _("Unlimited"), description, data={"sizes": sizes}, **context)


@require_safe
def create(request: HttpRequest) -> HttpResponse:
    description = _("Draw or import a Patches or Shikaku puzzle, check that it has one solution, and share it.")
    return page(request, "create", _("Create"), description)


@require_safe
def my_boards(request: HttpRequest) -> HttpResponse:
    return page(request, "my_boards", _("My boards"), _("The boards that you have made, finished or not."))


@require_safe
def clock(request: HttpRequest) -> HttpResponse:
    description = _("Solve as many Patches puzzles as you can before the time runs out.")
    courses = {pace: _course(pace) for pace in Pace.values}
    return page(request, "clock", _("Beat the Clock"), description, section="clock", courses=courses)


def _course(pace: str) -> dict[str, object]:
    waves = [wave._replace(difficulty=str(labels.DIFFICULTIES[wave.difficulty])) for wave in runs.waves(pace)]
    return {"seconds": runs.starting_time(pace).seconds, "waves": waves}
