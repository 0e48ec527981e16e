"""The list of boards, and a board's own page."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern

from puzzles import catalog, states, titles
from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.code import decode
from puzzles.engine.hints.sentences import TITLES
from puzzles.engine.hints.walkthrough import walkthrough
from puzzles.engine.solver import solve
from puzzles.formats.credit import MAX_SETTER
from puzzles.models import MAX_TITLE, Board, Frozen, State, title_text

from . import base, drafts
from .filters import CollectionFilter, OfferFilter, ProofFilter, SizeFilter
from .search import boards_matching

CHANGES: dict[str, tuple[Callable[[Board], object], str]] = {
    "approve": (states.approve, "Approved."),
    "discard": (states.discard, "Discarded."),
    "publish": (lambda board: f"Published {board} as {catalog.add(board)}.", "Published."),
}


def change_as_shown(request: HttpRequest, name: str) -> tuple[Callable[[Board], object], str]:
    """Return one of the CHANGES, made to spare a board that the page showed as a draft and is approved by now."""
    change, done = CHANGES[name]
    shown_as_drafts = base.whole_numbers(request, "draft")

    def checked(board: Board) -> object:
        if name == "discard" and board.state == State.APPROVED and board.pk in shown_as_drafts:
            raise Frozen(f"{board} has been approved since the page was opened, so it was kept.")
        return change(board)

    return checked, done


def _retitle(request: HttpRequest, board: Board) -> str:
    title = titles.clean(request.POST.get("own_title", ""))
    if title == board.own_title:
        raise Frozen(f"{board} has that title already." if title else f"{board} has no title of its own to remove.")
    if request.POST.get("shown_title", board.own_title) != board.own_title:
        raise Frozen(f"The title of {board} has changed since the page was opened, so it was kept.")
    titles.update(board, {"own_title": title})
    return f"Titled board {board.pk} “{title}”." if title else f"Removed the editor's title from board {board.pk}."


def _recredit(request: HttpRequest, board: Board) -> str:
    """The history never holds the name, which goes when its setter's account does."""
    setter = titles.clean_setter(request.POST.get("setter", ""))
    if setter == board.setter:
        raise Frozen(f"{board} has that credit already." if setter else f"{board} has no credit to remove.")
    if request.POST.get("shown_setter", board.setter) != board.setter:
        raise Frozen(f"The credit of {board} has changed since the page was opened, so it was kept.")
    titles.update(board, {"setter": setter})
    return f"Changed the credit of board {board.pk}." if setter else f"Removed the credit from board {board.pk}."


@admin.register(Board)
class BoardAdmin(drafts.DraftPages):
    list_display = ("picture", "__str__", "title", "setter", "place", "state", "score", "fault")
    list_display_links = ("__str__",)
    list_filter = (
        "game",
        SizeFilter,
        "difficulty",
        "state",
        CollectionFilter,
        OfferFilter,
        ("fault", ProofFilter),
    )
    search_fields = ("code",)
    search_help_text = (
        "A board's number, a catalog, library or daily number, a date, a title, a setter, a code or a link."
    )
    ordering = ("-pk",)
    actions = ("approve", "discard", "publish")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Board]:
        return Board.objects.select_related("entry", "daily")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Board], search_term: str
    ) -> tuple[QuerySet[Board], bool]:
        return queryset.filter(boards_matching(search_term)), False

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
        self.apply_to_ticked(request, boards, *CHANGES["approve"])

    @admin.action(description="Discard", permissions=["change"])
    def discard(self, request: HttpRequest, boards: QuerySet[Board]) -> None:
        self.apply_to_ticked(request, boards, *change_as_shown(request, "discard"))

    @admin.action(description="Add to the catalog or library", permissions=["change"])
    def publish(self, request: HttpRequest, boards: QuerySet[Board]) -> None:
        self.apply_to_ticked(request, boards.order_by("pk"), *CHANGES["publish"])

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            board = self.fetch(request, object_id)
        except Http404:
            if request.method != "POST":
                raise
            self.message_user(request, "That board has been discarded already.", "error")
            return redirect("admin:puzzles_board_changelist")
        if (change := request.POST.get("do")) in CHANGES:
            self.apply(request, [board], *change_as_shown(request, change))
            is_stored = Board.objects.filter(pk=board.pk).exists()
            return redirect(request.path if is_stored else "admin:puzzles_board_changelist")
        if change == "title":
            self.apply(request, [board], partial(_retitle, request), "Titled.")
            return redirect(request.path)
        if change == "credit":
            self.apply(request, [board], partial(_recredit, request), "Credited.")
            return redirect(request.path)
        budget, steps = Budget(3), []
        result = solve(decode(board.code), budget)
        with suppress(OutOfBudget):
            steps = walkthrough(result, budget, by_position=True)
        return self.page(
            request,
            "board",
            str(board),
            board=board,
            theme_title=title_text(board.title_key),
            max_title=MAX_TITLE,
            max_setter=MAX_SETTER,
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
