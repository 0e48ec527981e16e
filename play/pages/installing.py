"""What a browser fetches to install the site: the manifest and the service worker."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.views.decorators.http import require_safe

from frontend.release import STATIC
from play.caching import for_everyone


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
