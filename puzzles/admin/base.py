"""What the curation pages share."""

import json
from collections.abc import Callable, Iterable
from datetime import date
from typing import Any, TypeVar

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.exceptions import ObjectDoesNotExist, PermissionDenied
from django.core.paginator import Paginator
from django.db import IntegrityError, models
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.defaultfilters import pluralize
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.text import capfirst

from puzzles.engine.board import BoardError, Game, Patch
from puzzles.games import MAIN_DAILY
from puzzles.models import Board, Frozen
from puzzles.turns import in_turn

from .search import boards_matching

M = TypeVar("M", bound=models.Model)
_PICKED_FROM = 60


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

    def state_of(self, row: Any) -> object:
        """What must not change between showing a row and acting on it."""
        return None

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
        return render(request, template, shared | context)

    def apply(self, request: HttpRequest, rows: Iterable[M], change: Callable[[M], object], done: str) -> int:
        """Make a change to each row as it now is, and write it in the history. Refusals are shown with their reasons.

        `done` is a verb such as "Approved.". A change may return a sentence of its own to stand in for it.
        """
        verb, sentences = done.removesuffix("."), []
        for row in rows:
            try:
                with in_turn():
                    row.refresh_from_db()
                    said = change(row)
                    self.log_change(request, row, said if isinstance(said, str) else done)
                sentences.append(said if isinstance(said, str) else f"{verb} {row}.")
            except (Frozen, BoardError) as refusal:
                messages.error(request, str(refusal))
            except ObjectDoesNotExist:
                messages.error(request, f"{row} has been discarded already.")
            except IntegrityError:
                messages.error(request, f"Someone else changed {row} just now. Look again, and retry.")
        if len(sentences) > 1:
            messages.success(request, f"{verb} {len(sentences):,} {row._meta.verbose_name_plural}.")
        elif sentences:
            messages.success(request, sentences[0])
        return len(sentences)

    def apply_to_ticked(
        self,
        request: HttpRequest,
        rows: models.QuerySet[M],
        change: Callable[[M], object],
        done: str,
        *,
        field: str = ACTION_CHECKBOX_NAME,
    ) -> None:
        """Django would act on whatever the list holds by now, and say nothing of ticked rows that have left it."""
        found = list(rows)  # Read once, so that the rows that are counted are those that are changed.
        if (missing := len(set(whole_numbers(request, field))) - len(found)) > 0:
            have = pluralize(missing, "has,have")
            messages.warning(request, f"Skipped {missing:,} that {have} left this list since the page was opened.")
        self.apply(request, found, change, done)


def picker(request: HttpRequest, boards: models.QuerySet[Board]) -> dict[str, Any]:
    """The context of picker.html: one page of the boards that match the search."""
    term = request.GET.get("q", "").strip()
    found = boards.filter(boards_matching(term)) if term else boards
    return {"boards": Paginator(found, _PICKED_FROM).get_page(request.GET.get("page")), "term": term}


def picture(board: Board, patches: Iterable[Patch] = ()) -> SafeString:
    return format_html('<div class="thumb" data-code="{}" data-patches="{}"></div>', board.code, json.dumps([*patches]))


def link(board: Board) -> SafeString:
    return format_html('<a href="{}">{}</a>', reverse("admin:puzzles_board_change", args=[board.pk]), board)


def chosen_board(request: HttpRequest) -> Board | None:
    """Return the board picked on a contact sheet, if one was."""
    if not (ids := whole_numbers(request, "board")):
        return None
    if not (board := Board.objects.filter(pk=ids[0]).first()):
        raise Frozen(f"Board {ids[0]} has been discarded. Choose another.")
    return board


def chosen_game(request: HttpRequest) -> Game:
    """Say which daily a page is about. An address that names none means Patches."""
    try:
        return Game(request.GET.get("game", MAIN_DAILY))
    except ValueError:
        raise Http404("There is no such game.") from None


def day_address(day: date, game: str) -> str:
    return reverse("admin:puzzles_daily_day", args=[day], query={} if game == MAIN_DAILY else {"game": game})


def whole_numbers(request: HttpRequest, name: str) -> list[int]:
    values = (request.POST if request.method == "POST" else request.GET).getlist(name)
    return [int(value) for value in values if value.isascii() and value.isdigit() and len(value) < 10]
