"""The five tabs, a pupil's three, and which of them a page belongs to."""

from typing import NamedTuple

from django.http import HttpRequest
from django.utils.translation import pgettext

from .prefixes import bare


class Tab(NamedTuple):
    route: str
    label: str
    is_current: bool
    shown: str
    """The class that hides it from pupils, or from the rest."""


_OTHER_ROUTES = {
    "today": ("daily", "archive", "shikaku_today", "shikaku_daily", "shikaku_archive"),
    "boards": (
        *("catalog", "catalog_board", "library", "library_board", "board", "catalog_blank", "library_blank"),
        *("masters", "masters_board", "masters_blank", "in_progress", "unlimited", "create", "my_boards", "booklet"),
    ),
    "friends": ("race", "group", "invitation", "race_code", "race_screen", "classes", "class", "assignment", "cards"),
    "you": ("review", "practice", "learn", "factor_pairs", "lesson", "help", "privacy", "devices", "device_link"),
}
_TAB_OF = {route: tab for tab, routes in _OTHER_ROUTES.items() for route in routes}
_PUPILS_TAB_OF = {"race": "homework"} | dict.fromkeys(("factor_pairs", "lesson", "practice", "help"), "learn")
_NOT_FOR_PUPILS = {
    *("today", "shikaku_today", "clock", "friends", "you", "create", "my_boards", "devices"),
    *("booklet", "group", "invitation", "classes", "class", "assignment"),
}


def tabs_for(request: HttpRequest | None) -> list[Tab]:
    """An error page may have no request, or one that matched no route."""
    match, route = request.resolver_match if request else None, _route_of(request)
    current = "you" if match and bare(f"/{match.route}").startswith("/accounts/") else _TAB_OF.get(route, route)
    labels = {
        "today": (pgettext("tab", "Today"), "not-for-pupils"),
        "homework": (pgettext("tab", "Homework"), "for-pupils"),
        "boards": (pgettext("tab", "Boards"), ""),
        "learn": (pgettext("tab", "Learn"), "for-pupils"),
        "clock": (pgettext("tab", "Clock"), "not-for-pupils"),
        "friends": (pgettext("tab", "Friends"), "not-for-pupils"),
        "you": (pgettext("tab", "You"), "not-for-pupils"),
    }
    pupils = _PUPILS_TAB_OF.get(route, route)
    return [
        Tab(name, label, name == (pupils if shown == "for-pupils" else current), shown)
        for name, (label, shown) in labels.items()
    ]


def is_for_pupils(request: HttpRequest | None) -> bool:
    """Any other page leads them to their homework."""
    return _route_of(request) not in _NOT_FOR_PUPILS


def _route_of(request: HttpRequest | None) -> str:
    return (request and request.resolver_match and request.resolver_match.url_name) or ""
