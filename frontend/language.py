"""Which language a request is answered in."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from .handler import Handler


def language_of(request: HttpRequest) -> str:
    """The address alone decides, so that a public page is the same for everyone. The admin is always in English."""
    return "en" if request.path_info.startswith("/admin/") else settings.LANGUAGE_CODE


def use_language(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        with translation.override(language_of(request)):
            return get_response(request)

    return middleware
