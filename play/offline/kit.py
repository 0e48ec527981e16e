"""The kit: what the service worker fetches ahead, so that the site plays with no network."""

from datetime import date, timedelta
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.http import require_safe

from frontend import bundle, script_words
from play.caching import for_everyone
from play.learn.lessons import LESSONS
from puzzles import catalog, dailies
from puzzles.collections import COLLECTIONS
from puzzles.games import GAMES
from puzzles.models import Collection

_WEEK = timedelta(days=7)
_STEADY_PAGES = (
    "offline",
    "boards",
    "unlimited",
    "in_progress",
    "clock",
    "friends",
    "learn",
    "factor_pairs",
    "help",
)


@require_safe
def kit(request: HttpRequest) -> HttpResponse:
    return for_everyone(JsonResponse(contents()))


def contents() -> dict[str, Any]:
    """Pages come in the order to fetch them. Each has the first day on which a copy is good, or "" for any day."""
    today = dailies.today()
    pages = {reverse(traits.route("today")): today for traits in GAMES.values()} | _collections(today - _WEEK)
    steady = [*map(reverse, _STEADY_PAGES), *(reverse("lesson", args=[lesson.slug]) for lesson in LESSONS)]
    dated = {reverse(name): today - _WEEK for name in ("you", *(traits.route("archive") for traits in GAMES.values()))}
    return {
        "release": settings.STATIC_URL,
        "pack": reverse("pack"),
        "news": reverse("news"),
        "files": [*map(static, bundle.loaded_later()), *script_words.of_late_modules()],
        "pages": pages | dict.fromkeys(steady, "") | dated | _dailies(today),
    }


def _collections(since: date) -> dict[str, date]:
    """A collection's lists and its blank page stand in for a page for each of its boards."""
    addresses = []
    for collection in Collection.values:
        listing = f"/api/v1/{COLLECTIONS[collection].section}/"
        addresses += [reverse(f"{collection}_blank"), reverse(collection)]
        addresses += [f"{listing}?size={width}x{height}" for width, height in catalog.sizes(collection)]
        if collection != Collection.LIBRARY:  # Their pages ask for all sizes at once.
            addresses.append(listing)
    return dict.fromkeys(addresses, since)


def _dailies(today: date) -> dict[str, date]:
    """A daily's page changes once, when the next comes out."""
    days = [today - timedelta(back) for back in range(_WEEK.days + 1)]
    firsts = {traits.route("daily"): dailies.first_day(game) for game, traits in GAMES.items()}
    return {
        reverse(route, args=[day]): min(today, day + timedelta(1))
        for day in days
        for route, first in firsts.items()
        if first <= day
    }
