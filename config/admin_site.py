"""The admin, with one guard around all its forms and actions.

They take turns. Each says what its page showed, and is refused whole if a row that it acts on has changed since. So a
stale page cannot undo someone else's work, and a second click does nothing.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from django.apps import apps
from django.conf import settings
from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.utils import unquote
from django.core.exceptions import ValidationError
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import SimpleTemplateResponse

from frontend import seen

from . import locks

_FIRST = {"puzzles": 0, "play": 1}
_LOCK = int.from_bytes(b"an admin")
_TICKS = (ACTION_CHECKBOX_NAME, "board")
_IN_EVERY_FORM = b'<input type="hidden" name="csrfmiddlewaretoken"'
_SINCE = "since the page was opened, perhaps by your own first click. Nothing was done."


class Site(admin.AdminSite):
    index_title = "Dashboard"

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        """By name, the boards would come last, below an administrator's first screen."""
        return sorted(
            super().get_app_list(request, app_label), key=lambda app: _FIRST.get(app["app_label"], len(_FIRST))
        )

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        owner = getattr(view, "__self__", None)
        return super().admin_view(_guarded(view, owner) if isinstance(owner, admin.ModelAdmin) else view, cacheable)


def _guarded(view: Callable[..., HttpResponse], owner: Any) -> Callable[..., HttpResponse]:
    @wraps(view)
    def guarded(request: HttpRequest, **route: Any) -> HttpResponse:
        key = unquote(str(route.get("object_id") or route.get("id") or ""))
        if request.method != "POST":
            # Read before the page is, so that a change in between makes the page stale, and never hides.
            row = key and owner.get_object(request, key)
            response = view(request, **route)
            return _with_stamps(response, [seen.stamp_of(row)] if row else _stamps_of_list(response))
        if request.FILES:  # An import acts on no row that it showed, and takes its own turns.
            return view(request, **route)
        with _turn():
            if change := _what_changed(request, owner, key):
                messages.error(request, f"{change} {_SINCE}")
                is_there = not key or owner.get_object(request, key)
                return redirect(
                    request.get_full_path()
                    if is_there
                    else f"admin:{owner.opts.app_label}_{owner.opts.model_name}_changelist"
                )
            response = view(request, **route)
        # A form with an error, or one that asks to be confirmed, is still about what the first page showed.
        return _with_stamps(response, request.POST.getlist(seen.FIELD))

    return guarded


def _what_changed(request: HttpRequest, owner: Any, key: str) -> str | None:
    ticked = {value for name in _TICKS for value in request.POST.getlist(name)}
    takes_all = request.POST.get("select_across") == "1"
    for stamp in request.POST.getlist(seen.FIELD):
        label, pk, state = [*stamp.split(" "), "", ""][:3]
        if label == "all":
            if takes_all and state != str(_count_listed(request, owner)):
                return "The list has changed"
        elif takes_all or pk in ticked or (label, pk) == (owner.opts.label_lower, key):
            try:
                model = apps.get_model(label)
                row = model._default_manager.filter(pk=pk).first() if admin.site.is_registered(model) else None
            except (LookupError, ValueError, ValidationError):
                return "The form has changed"
            if not row:
                return f"That {model._meta.verbose_name} has been removed"
            if seen.stamp_of(row) != stamp:
                # Someone who forges a stamp must not learn the name of a row that they may not see.
                may_see = admin.site.get_model_admin(model).has_view_permission(request)
                return f"{row if may_see else 'A row'} has changed"
    return None


def _count_listed(request: HttpRequest, owner: Any) -> int | None:
    try:
        return int(owner.get_changelist_instance(request).result_count)
    except IncorrectLookupParameters:
        return None


def _stamps_of_list(response: HttpResponse) -> list[str]:
    listing = (getattr(response, "context_data", None) or {}).get("cl")
    if not listing or not response.context_data["action_form"]:  # type: ignore[attr-defined]
        return []
    return [f"all rows {listing.result_count}", *map(seen.stamp_of, listing.result_list)]


def _with_stamps(response: HttpResponse, stamps: list[str]) -> HttpResponse:
    """They go beside the CSRF token, so that no template can forget them."""
    if stamps and response.status_code == 200:
        if isinstance(response, SimpleTemplateResponse):
            response.render()
        fields = "".join(map(seen.hidden, dict.fromkeys(stamps))).encode()
        response.content = response.content.replace(_IN_EVERY_FORM, fields + _IN_EVERY_FORM)
    return response


@contextmanager
def _turn() -> Iterator[None]:
    """It is no transaction, so a long action keeps no player's write waiting."""
    if connection.vendor == "sqlite":
        with locks.alone(settings.DATA_DIR / "admin.lock", wait=True):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_LOCK])
    try:
        yield
    finally:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_LOCK])
