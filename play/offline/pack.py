"""The whole kit in one reply, which spares a new device a hundred requests."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from django.conf import settings
from django.core.handlers.wsgi import WSGIRequest
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.urls import resolve, reverse
from django.views.decorators.http import require_safe

from frontend.bundle import BUILT
from play.caching import for_everyone
from puzzles import dailies

from . import kit

_HEADERS = ("Content-Type", "Content-Location", "Cache-Control", "Page-Files")
Entry = tuple[str, dict[str, str], str]


@require_safe
def pack(request: HttpRequest) -> HttpResponse:
    """Each entry is an address, its headers and its text. Files come before the pages that need them."""
    listed = kit.contents()
    pages = list(_answers(request, list(listed["pages"])))
    named = [name for _, headers, _ in pages for name in headers.get("Page-Files", "").split()[1:]]
    files = list(
        dict.fromkeys([*listed["files"], *(name if name[0] == "/" else settings.STATIC_URL + name for name in named)])
    )
    words = [file for file in files if not file.startswith(settings.STATIC_URL)]
    return _reply([*_built(files), *_answers(request, words), *pages])


@require_safe
def news(request: HttpRequest) -> HttpResponse:
    """For a device that has yesterday's kit: today's, and the pages that the new day has changed."""
    changed = [address for address, since in kit.contents()["pages"].items() if since == dailies.today()]
    return _reply(list(_answers(request, [reverse("kit"), *changed])))


def _reply(entries: list[Entry]) -> HttpResponse:
    body = {"release": settings.STATIC_URL, "entries": entries}
    return for_everyone(JsonResponse(body, json_dumps_params={"ensure_ascii": False}))


def _built(files: list[str]) -> Iterator[Entry]:
    for file in files:
        if file.startswith(settings.STATIC_URL) and file.endswith((".js", ".css")):
            text = (BUILT / file.removeprefix(settings.STATIC_URL)).read_text(encoding="utf-8")
            kind = "text/css" if file.endswith(".css") else "text/javascript"
            yield file, {"Content-Type": f"{kind}; charset=utf-8", "Cache-Control": "public"}, text


def _answers(request: HttpRequest, addresses: list[str]) -> Iterator[Entry]:
    """Ask each view as anyone would. What one refuses is left for the device to ask for by itself."""
    for address in addresses:
        _, _, path, query, _ = urlsplit(address)
        asked = {
            "PATH_INFO": path,
            "QUERY_STRING": query,
            "HTTP_ACCEPT": "*/*",
            "HTTP_ACCEPT_ENCODING": "",
            "HTTP_COOKIE": "",
        }
        inner = WSGIRequest(request.META | asked)
        inner.resolver_match = route = resolve(path)
        try:
            response = route.func(inner, *route.args, **route.kwargs)
        except Http404:
            continue
        if response.status_code == 200:
            text = (response.render() if hasattr(response, "render") else response).content.decode()
            yield address, {name: response[name] for name in _HEADERS if name in response}, text
