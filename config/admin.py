"""The admin's first page and its menu."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

_FIRST = {"puzzles": 0, "play": 1}
_list_by_name = admin.site.get_app_list


def _list_boards_first(request: HttpRequest, app_label: str | None = None) -> list[Any]:
    """By name, the boards would come last, below an administrator's first screen."""
    return sorted(_list_by_name(request, app_label), key=lambda app: _FIRST.get(app["app_label"], len(_FIRST)))


admin.site.get_app_list = _list_boards_first  # type: ignore[method-assign]
admin.site.index_title = "Dashboard"
