"""What search engines fetch: robots.txt and the sitemap."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from frontend.prefixes import codes, prefix_of
from play.caching import for_everyone
from play.learn.lessons import LESSONS
from puzzles import catalog, dailies
from puzzles.games import GAMES
from puzzles.models import Collection

_PAGES = [
    "today",
    "archive",
    "shikaku_today",
    "shikaku_archive",
    "boards",
    "catalog",
    "library",
    "masters",
    "unlimited",
    "clock",
    "create",
    "learn",
    "factor_pairs",
    "classes",
    "practice",
    "help",
    "privacy",
    "booklet",
]


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    private = [*(prefix_of(language) + reverse("account_overview") for language in codes()), reverse("admin:index")]
    closed = [f"Disallow: {path}" for path in private]
    lines = ["User-agent: *", *closed, f"Sitemap: {request.build_absolute_uri(reverse('sitemap'))}", ""]
    return for_everyone(HttpResponse("\n".join(lines), content_type="text/plain"))


@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    paths = [*map(reverse, _PAGES), *(reverse("lesson", args=[lesson.slug]) for lesson in LESSONS)]
    for game, traits in GAMES.items():
        first = dailies.first_day(game)
        paths += [
            reverse(traits.route("daily"), args=[first + timedelta(n)])
            for n in range((dailies.today() - first).days + 1)
        ]
    for collection in Collection.values:
        numbers = catalog.listed(collection).values_list("number", flat=True)
        paths += [reverse(f"{collection}_board", args=[number]) for number in numbers]
    paths = [prefix + path for prefix in map(prefix_of, codes()) for path in paths]  # Each page names its twins.
    context = {"root": f"{request.scheme}://{request.get_host()}", "paths": paths}
    return for_everyone(render(request, "crawling/sitemap.xml", context, content_type="application/xml"))
