"""The catalog and the library: order, retire, restore and replace."""

import re
from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import ChangeList
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from puzzles import catalog
from puzzles.models import Board, CatalogEntry, Collection, Frozen, State

from . import base
from .filters import SizeFilter
from .search import boards_matching


@admin.register(CatalogEntry)
class EntryAdmin(base.CuratingAdmin):
    list_display = ("picture", "__str__", "listed_position", "kind", "board__state")
    list_display_links = ("__str__",)
    list_select_related = ("board",)
    list_filter = ("collection", SizeFilter, "board__difficulty", "board__state")
    search_fields = ("number__exact",)
    search_help_text = "A catalog or library number, a code or a link."
    actions = ("retire", "restore")

    def state_of(self, entry: CatalogEntry) -> object:
        return entry.board.state

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[CatalogEntry], search_term: str
    ) -> tuple[QuerySet[CatalogEntry], bool]:
        if not (term := search_term.strip()):
            return queryset, False
        if re.fullmatch("[0-9]{1,9}", term):
            return queryset.filter(number=int(term)), False
        return queryset.filter(board__in=Board.objects.filter(boards_matching(term))), False

    def get_changelist_instance(self, request: HttpRequest) -> ChangeList:
        changelist = super().get_changelist_instance(request)
        positions = {name: catalog.listed_positions(name) for name in Collection.values}
        for entry in changelist.result_list:
            entry.listed_position = positions[entry.collection].get(entry.pk)
        return changelist

    @admin.display(description="position", ordering="position")
    def listed_position(self, entry: Any) -> Any:
        return entry.listed_position

    def picture(self, entry: CatalogEntry) -> str:
        return base.picture(entry.board)

    def kind(self, entry: CatalogEntry) -> str:
        return entry.board.kind

    @admin.action(description="Retire", permissions=["change"])
    def retire(self, request: HttpRequest, entries: Any) -> None:
        self.apply_to_ticked(request, entries, catalog.retire, "Retired.")

    @admin.action(description="Restore", permissions=["change"])
    def restore(self, request: HttpRequest, entries: Any) -> None:
        self.apply_to_ticked(request, entries, catalog.restore, "Restored.")

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        self.require(request, changing=True)
        self.message_user(request, "Tick approved boards, then choose “Add to the catalog or library”.")
        return redirect(f"{reverse('admin:puzzles_board_changelist')}?state__exact={State.APPROVED}")

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        entry = self.fetch(request, object_id)
        change = request.POST.get("do")
        if request.method != "POST":
            positions = catalog.listed_positions(entry.collection)
            return self.page(
                request,
                "admin/puzzles/entry.html",
                str(entry),
                entry=entry,
                position=positions.get(entry.pk),
                last=len(positions),
                **base.picker(request, _replacements(entry.board)),
            )
        if change in self.actions:
            self.apply(request, [entry], getattr(catalog, change), f"{change.title()}d.")
        elif change == "move":
            self._move(request, entry)
        else:
            self._replace(request, entry)
        return redirect(request.path)

    def _move(self, request: HttpRequest, entry: CatalogEntry) -> None:
        position = next(iter(base.whole_numbers(request, "position")), 0)

        def move(row: CatalogEntry) -> str:
            now = catalog.listed_positions(row.collection).get(row.pk)
            if now and base.whole_numbers(request, "shown") not in ([], [now]):
                raise Frozen(f"{row} has moved to position {now:,} since the page was opened, and stays there.")
            catalog.move_in_list(row, position)
            return f"Moved {row} to position {position:,}."

        self.apply(request, [entry], move, "Moved.")

    def _replace(self, request: HttpRequest, entry: CatalogEntry) -> None:
        def replace(row: CatalogEntry) -> str:
            if request.POST.get("do") != "replace" or not (board := base.chosen_board(request)):
                raise Frozen("Choose a board.")
            successor = catalog.replace(row, board)
            self.log_addition(request, successor, f"Replaces {row}.")
            return f"{row} is retired, and replaced by board {board.pk} as {successor}."

        self.apply(request, [entry], replace, "Replaced.")


def _replacements(board: Board) -> QuerySet[Board]:
    return Board.objects.filter(
        state=State.APPROVED,
        game=board.game,
        width=board.width,
        height=board.height,
        difficulty=board.difficulty,
    ).order_by("-pk")
