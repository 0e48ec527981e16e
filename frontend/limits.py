"""What each route declares: its lane, its rate, and the largest body that it takes."""

from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from django.conf import settings
from django.urls import Resolver404, ResolverMatch, URLPattern, URLResolver, resolve
from django.utils import translation

from .prefixes import bare

KB = 1024
MB = 1024 * KB
USUAL_BODY = 16 * KB
CODE_BODY = 32 * KB
"""The longest code has 21,000 characters."""
WORK_BODY = 256 * KB
"""A code, with a patch and a mark for each cell of the largest board."""

Route = URLPattern | URLResolver


class Limits(NamedTuple):
    lane: str
    """A name in config/server/lanes.py."""
    rate: str
    """A name in frontend/rates.py."""
    body: int = USUAL_BODY


NO_ROUTE = Limits("usual", "pages")
_declared: WeakKeyDictionary[Route, Limits] = WeakKeyDictionary()


def limited(*routes: Route, lane: str, rate: str, body: int = USUAL_BODY) -> list[Route]:
    """Declare the limits of some routes, and of all that they include and that declare none of their own."""
    _declared.update(dict.fromkeys(routes, Limits(lane, rate, body)))
    return list(routes)


def declared_for(chain: list[Route]) -> Limits | None:
    """`chain` leads from the outermost include to the route."""
    return next((_declared[route] for route in reversed(chain) if route in _declared), None)


def limits_of(match: ResolverMatch | None) -> Limits:
    return (match and match.tried and declared_for(match.tried[-1])) or NO_ROUTE


def limits_at(path: str) -> Limits:
    """For the server's front, which must know before it reads the body."""
    return (_remembered if len(path) < 200 else _looked_up)(bare(path))


def _looked_up(path: str) -> Limits:
    try:
        with translation.override(settings.LANGUAGE_CODE):
            return limits_of(resolve(path))
    except Resolver404:
        return NO_ROUTE


_remembered = lru_cache(maxsize=4096)(_looked_up)
