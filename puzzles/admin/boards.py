"""The list of boards, and a board's own page."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern

from puzzles import catalog, states
from puzzles.engine.board import BoardError
from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.code import decode, digest, fingerprint
from puzzles.engine.sentences import TITLES
from puzzles.engine.solver import solve
from puzzles.engine.walkthrough import walkthrough
from puzzles.formats.reader import read_text
from puzzles.models import Board

from . import base, drafts
from .filters import CollectionFilter, SizeFilter

CHANGES: dict[str, tuple[Callable[[Board], object], str]] = {
    "approve": (states.approve, "Approved."),
    "discard": (states.discard, "Discarded."),
    "publish": (catalog.add, "Added to its collection."),
}


@admin.register(Board)
class BoardAdmin(drafts.DraftPages):
    list_display = ("picture", "__str__", "place", "state", "score", "fault")
    list_display_links = ("__str__",)
    list_filter = (
        "game",
        SizeFilter,
        "difficulty",
        "state",
        CollectionFilter,
        ("fault", admin.EmptyFieldListFilter),
    )
    search_fields = ("code",)
    search_help_text = "A board's number, a catalog, library or daily number, or a code or link."
    ordering = ("-pk",)
    actions = ("approve", "discard", "publish")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Board]:
        return Board.objects.select_related("entry", "daily")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Board], search_term: str
    ) -> tuple[QuerySet[Board], bool]:
        term = search_term.strip()
        if term.isascii() and term.isdigit() and len(term) < 10:
            number = int(term)
            day = settings.LAUNCH_DATE + timedelta(min(number, 100_000) - 1)
            return queryset.filter(Q(pk=number) | Q(entry__number=number) | Q(daily__date=day)), False
        with suppress(BoardError):
            return queryset.filter(fingerprint=digest(fingerprint(read_text(term).board))), False
        return queryset.filter(code__startswith=term.replace("\0", "")), False

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("<int:object_id>/preview/", self.preview_view, "board_preview"),
            *super().get_urls(),
        ]

    def picture(self, board: Board) -> str:
        return base.picture(board)

    def place(self, board: Board) -> str:
        return str(getattr(board, "entry", None) or getattr(board, "daily", ""))

    @admin.action(description="Approve", permissions=["change"])
    def approve(self, request: HttpRequest, boards: QuerySet[Board]) -> None:
        self.apply(request, boards, *CHANGES["approve"])

    @admin.action(description="Discard", permissions=["change"])
    def discard(self, request: HttpRequest, boards: QuerySet[Board]) -> None:
        self.apply(request, boards, *CHANGES["discard"])

    @admin.action(description="Add to the catalog or library", permissions=["change"])
    def publish(self, request: HttpRequest, boards: QuerySet[Board]) -> None:
        self.apply(request, boards.order_by("pk"), *CHANGES["publish"])

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        board = self.fetch(request, object_id)
        if (change := request.POST.get("do")) in CHANGES:
            done = self.apply(request, [board], *CHANGES[change])
            return redirect("admin:puzzles_board_changelist" if done and change == "discard" else request.path)
        budget, steps = Budget(3), []
        result = solve(decode(board.code), budget)
        with suppress(OutOfBudget):
            steps = walkthrough(result, budget, by_position=True)
        return self.page(
            request,
            "board",
            str(board),
            board=board,
            clues=base.picture(board),
            solution=base.picture(board, result.solutions[0] if result.solutions else ()),
            opening=len(result.opening),
            techniques=Counter(TITLES[wave[0].technique] for wave in result.waves).items(),
            steps=steps,
        )

    def preview_view(self, request: HttpRequest, object_id: int) -> HttpResponse:
        board = self.fetch(request, str(object_id))
        data = {"boards": [{"code": board.code, "says": "This is a preview. Nothing is recorded."}]}
        return self.page(request, "preview", f"Board {board.pk}", board=board, data=data)
