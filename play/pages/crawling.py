"""What search engines fetch: robots.txt and the sitemap."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from play.caching import for_everyone
from play.lessons import LESSONS
from puzzles import catalog, dailies
from puzzles.models import daily_number

from .boards import SECTION_OF

_PAGES = ["", "archive/", "catalog/", "shikaku/", "unlimited/", "clock/", "create/", "learn/", "help/", "booklet/"]


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    closed = [f"Disallow: /{part}/" for part in ("accounts", "admin")]
    lines = ["User-agent: *", *closed, f"Sitemap: {request.build_absolute_uri('/sitemap.xml')}", ""]
    return for_everyone(HttpResponse("\n".join(lines), content_type="text/plain"))


@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    paths = [*_PAGES, *(f"learn/{lesson.slug}/" for lesson in LESSONS)]
    paths += [f"daily/{settings.LAUNCH_DATE + timedelta(n)}/" for n in range(daily_number(dailies.today()))]
    for collection, section in SECTION_OF.items():
        paths += [f"{section}/{number}/" for number in catalog.listed(collection).values_list("number", flat=True)]
    context = {"root": request.build_absolute_uri("/"), "paths": paths}
    return for_everyone(render(request, "play/sitemap.xml", context, content_type="application/xml"))
