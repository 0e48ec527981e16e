"""The five tabs, and which of them a page belongs to."""

from typing import NamedTuple

from django.http import HttpRequest
from django.utils.translation import pgettext

from .prefixes import bare


class Tab(NamedTuple):
    route: str
    label: str
    is_current: bool


_OTHER_ROUTES = {
    "today": ("daily", "archive", "shikaku_today", "shikaku_daily", "shikaku_archive"),
    "boards": (
        *("catalog", "catalog_board", "library", "library_board", "board", "catalog_blank", "library_blank"),
        *("in_progress", "unlimited", "create", "my_boards", "booklet"),
    ),
    "friends": ("race", "group", "invitation", "race_code", "race_screen"),
    "you": ("stats", "review", "practice", "learn", "lesson", "help", "devices", "device_link"),
}
_TAB_OF = {route: tab for tab, routes in _OTHER_ROUTES.items() for route in routes}


def tabs_for(request: HttpRequest | None) -> list[Tab]:
    """An error page may have no request, or one that matched no route."""
    match = request.resolver_match if request else None
    route = (match and match.url_name) or ""
    current = "you" if match and bare(f"/{match.route}").startswith("/accounts/") else _TAB_OF.get(route, route)
    labels = {
        "today": pgettext("tab", "Today"),
        "boards": pgettext("tab", "Boards"),
        "clock": pgettext("tab", "Clock"),
        "friends": pgettext("tab", "Friends"),
        "you": pgettext("tab", "You"),
    }
    return [Tab(name, label, name == current) for name, label in labels.items()]
