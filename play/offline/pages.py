"""What a browser fetches to install the site: the manifest, the service worker and its offline page."""

from functools import cache

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from frontend.bundle import BUILT
from play.caching import for_everyone
from play.pages.public import page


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
    shortcuts = {
        "shikaku_today": _("Shikaku daily"),
        "unlimited": _("Unlimited"),
        "clock": _("Beat the Clock"),
        "catalog": _("Catalog"),
    }
    body = {
        "id": "/",
        "scope": "/",
        "lang": get_language(),
        "name": settings.SITE_NAME,
        "description": _("Patches and Shikaku: cut the grid into rectangles, one clue in each."),
        "start_url": reverse("today"),
        "display": "standalone",
        "background_color": "#faf7f0",
        "theme_color": settings.SITE_COLOUR or "#faf7f0",
        "icons": icons,
        "share_target": {
            "action": reverse("shared_picture"),
            "method": "POST",
            "enctype": "multipart/form-data",
            "params": {"files": [{"name": "picture", "accept": ["image/png", "image/jpeg", "image/webp"]}]},
        },
        "shortcuts": [{"name": name, "url": reverse(route)} for route, name in shortcuts.items()],
    }
    return for_everyone(JsonResponse(body, content_type="application/manifest+json"))


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """It names the release, so its bytes change with each one and browsers replace it."""
    script = _worker_script() if settings.KEEPS_OFFLINE else "skipWaiting();"
    return HttpResponse(script, content_type="text/javascript", headers={"Cache-Control": "no-cache"})


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    return page(request, "offline/offline.html", _("You are offline"), "")


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    """For feed readers, chat apps and browsers that ask for it whatever the page says."""
    return redirect(static("icon-192.png"))


@cache
def _worker_script() -> str:
    script = (BUILT / "offline/service-worker.js").read_text(encoding="utf-8")
    return script.replace("/static/RELEASE/", settings.STATIC_URL)
