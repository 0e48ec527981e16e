"""A page's twins: /de/help/ is /help/ in German. English has no prefix."""

from django.conf import settings
from django.urls import URLPattern, URLResolver
from django.urls.resolvers import LocalePrefixPattern
from django.utils.translation import get_language


def codes() -> list[str]:
    return [code for code, _ in settings.LANGUAGES]


def prefix_of(language: str) -> str:
    return "" if language in ("en", settings.LANGUAGE_CODE) else f"/{language}"


def split(path: str) -> tuple[str, str]:
    """Return a path's language, and the path without its prefix."""
    first, slash, rest = path[1:].partition("/")
    if slash and first in codes() and prefix_of(first):
        return first, f"/{rest}"
    return settings.LANGUAGE_CODE, path


def bare(path: str) -> str:
    return split(path)[1]


def twin(path: str, language: str) -> str:
    """It begins with just one slash, since two would name another site."""
    return f"{prefix_of(language)}/{bare(path).lstrip('/')}"


def in_each_language(*routes: URLPattern | URLResolver) -> URLResolver:
    """Django's `i18n_patterns`, with the prefixes that the rest of the site goes by."""
    return URLResolver(_Prefix(), list(routes))


class _Prefix(LocalePrefixPattern):
    @property
    def language_prefix(self) -> str:
        return f"{prefix_of(get_language() or settings.LANGUAGE_CODE)}/"[1:]
