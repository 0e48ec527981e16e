"""A page's twins: /de/help/ is /help/ in German. English has no prefix."""

from django.conf import settings


def codes() -> list[str]:
    return [code for code, _ in settings.LANGUAGES]


def prefix_of(language: str) -> str:
    return "" if language == settings.LANGUAGE_CODE else f"/{language}"


def split(path: str) -> tuple[str, str]:
    """Return a path's language, and the path without its prefix."""
    first, slash, rest = path[1:].partition("/")
    if slash and first != settings.LANGUAGE_CODE and first in codes():
        return first, f"/{rest}"
    return settings.LANGUAGE_CODE, path


def bare(path: str) -> str:
    return split(path)[1]


def twin(path: str, language: str) -> str:
    """It begins with just one slash, since two would name another site."""
    return f"{prefix_of(language)}/{bare(path).lstrip('/')}"
