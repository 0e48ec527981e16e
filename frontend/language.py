"""Which language a request is answered in, and each language's addresses.

The address alone decides, never a cookie or Accept-Language, so that a public page is the same for everyone.
"""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from . import errors
from .handler import Handler
from .prefixes import codes, split


def language_of(request: HttpRequest) -> str | None:
    """A page has its prefix's, and a call to the API that of its `lang`: None if that is not one of ours."""
    path = request.path_info
    if path.startswith(("/admin/", "/api/v1/schema/")):
        return "en"
    if path.startswith("/api/") and (named := request.GET.get("lang")):
        return named if named in codes() else None
    return split(path)[0]


def unknown_language() -> str:
    """It is in English, since the request names no language that it could be in."""
    return f"lang: Give one of {', '.join(codes())}."


def use_language(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        language = language_of(request)
        with translation.override(language or settings.LANGUAGE_CODE):
            return (
                get_response(request) if language else errors.explain(request, 400, "invalid", "", unknown_language())
            )

    return middleware
