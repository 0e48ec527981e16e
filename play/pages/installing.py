"""What browsers and crawlers fetch by themselves: the manifest, the service worker, robots.txt and the sitemap."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.views.decorators.http import require_safe

from frontend.release import STATIC
from play.caching import for_everyone
from play.lessons import LESSONS
from puzzles import catalog, dailies
from puzzles.models import daily_number

from .boards import SECTION_OF

_PAGES = [
    "",
    "archive/",
    "catalog/",
    "shikaku/",
    "unlimited/",
    "clock/",
    "create/",
    "learn/",
    "help/",
    "booklet/",
]


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    body = {"name": settings.SITE_NAME, "start_url": "/", "display": "standalone", "icons": icons}
    colours = {"background_color": "#faf7f0", "theme_color": "#faf7f0"}
    return for_everyone(JsonResponse(body | colours, content_type="application/manifest+json"))


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """It names the release, so its bytes change with each one and browsers replace it."""
    script = (STATIC / "service-worker.js").read_text().replace("/static/RELEASE/", settings.STATIC_URL)
    return HttpResponse(script, content_type="text/javascript", headers={"Cache-Control": "no-cache"})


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
