"""Pages that lead to boards, or tell of them."""

from datetime import date

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from puzzles import catalog, dailies, pools
from puzzles.models import DIFFICULTY_CHOICES, Board, Collection, State

from .boards import SECTION_OF
from .public import page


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
        section=section,
        sizes=list(catalog.sizes(collection)),
        difficulties=[choice for choice in DIFFICULTY_CHOICES if choice[0] in present],
        data={"collection": section},
    )


@require_safe
def archive(request: HttpRequest) -> HttpResponse:
    return page(request, "archive", "Archive", section="daily", data=_released())


@require_safe
def stats(request: HttpRequest) -> HttpResponse:
    totals = {name: catalog.listed(name).count() for name in Collection.values}
    retired = list(Board.objects.filter(state=State.RETIRED).values_list("code", flat=True))
    return page(request, "stats", "Stats", data={**_released(), "totals": totals, "retired": retired})


@require_safe
def unlimited(request: HttpRequest) -> HttpResponse:
    sizes = {game: [f"{width}x{height}" for width, height in sizes] for game, sizes in pools.SIZES.items()}
    context = {"section": "unlimited", "subtitle": "Dealing a board", "difficulties": DIFFICULTY_CHOICES}
    return page(request, "unlimited", "Unlimited", data={"sizes": sizes}, **context)


@require_safe
def create(request: HttpRequest) -> HttpResponse:
    return page(request, "create", "Create", data={"draft": "draft", "code": ""})


@require_safe
def plain(request: HttpRequest, name: str, title: str) -> HttpResponse:
    return page(request, name, title, section=name)


def _released() -> dict[str, date]:
    return {"launch": settings.LAUNCH_DATE, "last": dailies.today()}
