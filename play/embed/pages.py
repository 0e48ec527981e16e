"""The embedded board, the script that sizes its frame, and the admin's page that hands both out."""

from csp.constants import HEADER, NONE
from csp.utils import build_policy
from django.conf import settings
from django.contrib import admin
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation
from django.views.decorators.http import require_safe

from frontend.bundle import BUILT
from play.caching import for_everyone
from play.pages.busy import or_busy

from .choice import Choice


@require_safe
def embed(request: HttpRequest) -> HttpResponse:
    """What goes wrong is framed too, since a browser that refuses a frame shows no cause."""
    response = _board(request)
    response[HEADER] = build_policy(replace={"frame-ancestors": settings.EMBED_ORIGINS or [NONE]})
    response.xframe_options_exempt = bool(settings.EMBED_ORIGINS)
    return response


@or_busy
def _board(request: HttpRequest) -> HttpResponse:
    html, status = _rendered(request.GET)
    return (
        for_everyone(HttpResponse(html))
        if status == 200
        else HttpResponse(html, status=status, headers={"Cache-Control": "no-store"})
    )


def _rendered(query: QueryDict, *, is_preview: bool = False) -> tuple[str, int]:
    choice = Choice({name: value.strip().lower() for name, value in query.dict().items()})  # type: ignore[union-attr]
    try:
        context, status = choice.board(), 200
        context["data"]["is_preview"] = is_preview
    except Http404 as error:
        context, status = {"trouble": error.args[0]}, 404
    return render_to_string("embed/embed.html", context | {"theme": choice.cleaned_data.get("theme")}), status


@require_safe
def sizer(request: HttpRequest) -> HttpResponse:
    """Its address stands in other people's pages, so it names no release."""
    return for_everyone(HttpResponse((BUILT / "embed/sizer.js").read_bytes(), content_type="text/javascript"))


@require_safe
def snippet(request: HttpRequest) -> HttpResponse:
    """The preview is written into the page, since not even this site may frame the embed."""
    query = {name: value for name in Choice.base_fields if (value := request.GET.get(name, "").strip())}
    language = request.GET["language"] if request.GET.get("language") in dict(settings.LANGUAGES) else "en"
    with translation.override(language):
        preview, status = _rendered(request.GET, is_preview=True)
        address = request.build_absolute_uri(reverse("embed", query=query))
    parts = {"address": address, "sizer": request.build_absolute_uri(reverse("embed_sizer"))}
    context = {
        "title": "Embed a board",
        "form": Choice(request.GET),
        "language": language,
        "languages": settings.LANGUAGES,
        "origins": settings.EMBED_ORIGINS,
        "preview": preview,
        "snippet": render_to_string("embed/snippet.html", parts).strip() if status == 200 else "",
    }
    return render(request, "embed/admin.html", admin.site.each_context(request) | context)
