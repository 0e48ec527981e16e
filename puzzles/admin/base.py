"""What the curation pages share."""

import json
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import IntegrityError, models, transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.text import capfirst

from puzzles.engine.board import BoardError, Patch
from puzzles.models import Board, Frozen

M = TypeVar("M", bound=models.Model)


class CuratingAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Rows change only through actions that check the rules, never through a form of their fields."""

    list_per_page = 50
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        """Django would head the list "Select board to change", and most of these rows never change."""
        return super().changelist_view(request, {"title": capfirst(str(self.opts.verbose_name_plural))})

    def route(self, pattern: str, view: Callable[..., HttpResponse], name: str) -> URLPattern:
        return path(pattern, self.admin_site.admin_view(view), name=f"{self.opts.app_label}_{name}")

    def require(self, request: HttpRequest, *, changing: bool = False) -> None:
        allowed = self.has_change_permission if changing or request.method == "POST" else self.has_view_permission
        if not allowed(request):
            raise PermissionDenied

    def fetch(self, request: HttpRequest, object_id: str) -> Any:
        self.require(request)
        if (found := self.get_object(request, object_id)) is None:
            raise Http404(f"There is no such {self.opts.verbose_name}.")
        return found

    def page(self, request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
        shared = {**self.admin_site.each_context(request), "opts": self.opts, "title": title}
        return render(request, f"admin/{self.opts.app_label}/{template}.html", shared | context)

    def apply(self, request: HttpRequest, rows: Iterable[M], change: Callable[[M], object], done: str) -> int:
        """Make a change to each row, and write it in the history. Refusals are shown with their reasons."""
        count = 0
        for row in rows:
            try:
                with transaction.atomic():
                    self.log_change(request, row, done)
                    change(row)
                count += 1
            except (Frozen, BoardError) as refusal:
                messages.error(request, str(refusal))
            except IntegrityError:
                messages.error(request, f"Someone else changed {row} just now. Look again, and retry.")
        if count:
            messages.success(request, done if count == 1 else f"{done} ({count} boards)")
        return count


def picture(board: Board, patches: Iterable[Patch] = ()) -> SafeString:
    return format_html('<div class="thumb" data-code="{}" data-patches="{}"></div>', board.code, json.dumps([*patches]))


def link(board: Board) -> SafeString:
    return format_html('<a href="{}">{}</a>', reverse("admin:puzzles_board_change", args=[board.pk]), board)


def whole_numbers(request: HttpRequest, name: str) -> list[int]:
    values = (request.POST if request.method == "POST" else request.GET).getlist(name)
    return [int(value) for value in values if value.isascii() and value.isdigit() and len(value) < 10]
