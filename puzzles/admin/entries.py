"""The catalog and the library: order, retire, restore and replace."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from puzzles import catalog
from puzzles.models import Board, CatalogEntry, State

from . import base
from .filters import SizeFilter

_OFFERED = 60


@admin.register(CatalogEntry)
class EntryAdmin(base.CuratingAdmin):
    list_display = ("picture", "__str__", "position", "kind", "board__state")
    list_display_links = ("__str__",)
    list_select_related = ("board",)
    list_filter = ("collection", SizeFilter, "board__difficulty", "board__state")
    search_fields = ("number__exact",)
    search_help_text = "A number."
    actions = ("retire", "restore")

    def picture(self, entry: CatalogEntry) -> str:
        return base.picture(entry.board)

    def kind(self, entry: CatalogEntry) -> str:
        return entry.board.kind

    @admin.action(description="Retire", permissions=["change"])
    def retire(self, request: HttpRequest, entries: Any) -> None:
        self.apply(request, entries, catalog.retire, "Retired.")

    @admin.action(description="Restore", permissions=["change"])
    def restore(self, request: HttpRequest, entries: Any) -> None:
        self.apply(request, entries, catalog.restore, "Restored.")

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        self.require(request, changing=True)
        self.message_user(request, "Tick approved boards, then choose “Add to the catalog or library”.")
        return redirect(f"{reverse('admin:puzzles_board_changelist')}?state__exact={State.APPROVED}")

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        entry = self.fetch(request, object_id)
        if request.method != "POST":
            return self.page(request, "entry", str(entry), entry=entry, boards=_replacements(entry.board)[:_OFFERED])
        change, positions = request.POST.get("do"), base.whole_numbers(request, "position")
        board = Board.objects.filter(pk__in=base.whole_numbers(request, "board")).first()
        if change in self.actions:
            getattr(self, change)(request, [entry])
        elif change == "move" and positions and positions[0]:
            self.apply(
                request,
                [entry],
                lambda row: catalog.move(row, positions[0]),
                f"Moved to position {positions[0]}.",
            )
        elif change == "replace" and board:

            def replace(row: CatalogEntry) -> None:
                successor = catalog.replace(row, board)
                self.log_addition(request, successor, f"Replaces {row}.")
                self.message_user(request, f"Board {board.pk} is now {successor}.")

            self.apply(request, [entry], replace, f"Retired, and replaced by board {board.pk}.")
        else:
            self.message_user(request, "Give a position from 1 up, or choose a board.", "error")
        return redirect(request.path)


def _replacements(board: Board) -> QuerySet[Board]:
    return Board.objects.filter(
        state=State.APPROVED,
        game=board.game,
        width=board.width,
        height=board.height,
        difficulty=board.difficulty,
    ).order_by("pk")
