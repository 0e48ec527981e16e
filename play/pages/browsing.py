"""Pages that lead to boards, or tell of them."""

from datetime import date

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe

from puzzles import catalog, dailies, pools
from puzzles.models import DIFFICULTY_CHOICES, Board, Collection, State

from .boards import SECTION_OF
from .public import page

_COLLECTIONS: dict[str, str] = {
    Collection.CATALOG: "Hundreds of Patches puzzles in four sizes, each with one solution and no guessing.",
    Collection.LIBRARY: "A library of Shikaku puzzles from small to huge, each with one solution and no guessing.",
}


@require_safe
def collection(request: HttpRequest, collection: str) -> HttpResponse:
    section, number = SECTION_OF[collection], request.GET.get("number", "")
    if number.isascii() and number.isdigit():
        return redirect(f"/{section}/{number[:12]}/")
    present = set(catalog.listed(collection).order_by().values_list("board__difficulty", flat=True).distinct())
    return page(
        request,
        "collection",
        section.title(),
        _COLLECTIONS[collection],
        section=section,
        first_board=reverse(f"{collection}_board", args=[1]),
        sizes=list(catalog.sizes(collection)),
        difficulties=[choice for choice in DIFFICULTY_CHOICES if choice[0] in present],
        data={"section": section},
    )


@require_safe
def archive(request: HttpRequest) -> HttpResponse:
    description = "Every daily Patches puzzle since the first, free to play."
    return page(request, "archive", "Archive", description, section="daily", data=_released())


@require_safe
def stats(request: HttpRequest) -> HttpResponse:
    totals = {name: catalog.listed(name).count() for name in Collection.values}
    retired = list(Board.objects.filter(state=State.RETIRED).values_list("code", flat=True))
    return page(
        request,
        "stats",
        "Stats",
        "Your streak, your times and your records.",
        data={**_released(), "totals": totals, "retired": retired},
    )


@require_safe
def unlimited(request: HttpRequest) -> HttpResponse:
    sizes = {game: [f"{width}x{height}" for width, height in sizes] for game, sizes in pools.SIZES.items()}
    context = {"section": "unlimited", "subtitle": "Dealing a board", "difficulties": DIFFICULTY_CHOICES}
    description = "A fresh Patches or Shikaku puzzle whenever you like, in the size and difficulty that you choose."
    return page(request, "unlimited", "Unlimited", description, data={"sizes": sizes}, **context)


@require_safe
def create(request: HttpRequest) -> HttpResponse:
    description = "Draw or import a Patches or Shikaku puzzle, check that it has one solution, and share it."
    return page(request, "create", "Create", description, data={"draft": "draft", "code": ""})


@require_safe
def clock(request: HttpRequest) -> HttpResponse:
    description = "Solve as many Patches puzzles as you can before the time runs out."
    return page(request, "clock", "Beat the Clock", description, section="clock")


def _released() -> dict[str, date]:
    return {"launch": settings.LAUNCH_DATE, "last": dailies.today()}
