"""The list of boards, and a board's own page."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from typing import Any, cast

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern

from puzzles import catalog, dailies, states, titles
from puzzles.engine.board import Game
from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.code import decode
from puzzles.engine.hints.sentences import TITLES
from puzzles.engine.hints.walkthrough import walkthrough
from puzzles.engine.solver import solve
from puzzles.formats.credit import MAX_SETTER
from puzzles.models import GAME_CHOICES, MAX_TITLE, Board, Daily, Frozen, title_text

from . import base, drafts
from .filters import CollectionFilter, OfferFilter, ProofFilter, SizeFilter
from .search import boards_matching

CHANGES: dict[str, tuple[Callable[[Board], object], str]] = {
    "approve": (states.approve, "Approved."),
    "discard": (states.discard, "Discarded."),
    "publish": (lambda board: f"Published {board} as {catalog.add(board)}.", "Published."),
    "master": (lambda board: f"Published {board} as {catalog.add(board, collection='masters')}.", "Published."),
}


def _save_credit(request: HttpRequest, board: Board) -> str:
    """Say what was changed. The history never holds the name, which goes when its setter's account does."""
    title = titles.clean(request.POST.get("own_title", board.own_title))
    setter = titles.clean_setter(request.POST.get("setter", board.setter))
    said = []
    if title != board.own_title:
        said.append(f"Titled board {board.pk} “{title}”." if title else f"Removed the title from board {board.pk}.")
    if setter != board.setter:
        said.append(
            f"Changed the credit of board {board.pk}." if setter else f"Removed the credit from board {board.pk}."
        )
    titles.update(board, {"own_title": title, "setter": setter})
    return " ".join(said)


def _save_and_do(request: HttpRequest, board: Board) -> str:
    """The page has one form, so whatever button is pressed acts on the title and the name that it shows."""
    name = request.POST.get("do", "")
    said = "" if name == "discard" else _save_credit(request, board)
    if name in CHANGES:
        change, done = CHANGES[name]
        outcome = change(board)
        return f"{said} {outcome if isinstance(outcome, str) else f'{done[:-1]} {board}.'}".lstrip()
    if not said:
        raise Frozen(f"{board} has that title and that credit already.")
    return said


class ScheduleForm(forms.Form):
    day = forms.DateField()
    daily = forms.ChoiceField(choices=GAME_CHOICES)

    def clean_day(self) -> date:
        if not dailies.today() < (day := self.cleaned_data["day"]) < date(3000, 1, 1):
            raise forms.ValidationError("")
        return cast(date, day)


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
    actions = ("approve", "discard", "publish", "master")

    def state_of(self, board: Board) -> object:
        return board.state, board.own_title, board.setter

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
        self.apply_to_ticked(request, boards, *CHANGES["discard"])

    @admin.action(description="Add to the catalog or library", permissions=["change"])
    def publish(self, request: HttpRequest, boards: QuerySet[Board]) -> None:
        self.apply_to_ticked(request, boards.order_by("pk"), *CHANGES["publish"])

    @admin.action(description="Add to Masters", permissions=["change"])
    def master(self, request: HttpRequest, boards: QuerySet[Board]) -> None:
        self.apply_to_ticked(request, boards.order_by("pk"), *CHANGES["master"])

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            board = self.fetch(request, object_id)
        except Http404:
            if request.method != "POST":
                raise
            self.message_user(request, "That board has been discarded already.", "error")
            return redirect("admin:puzzles_board_changelist")
        if request.method == "POST":
            if request.POST.get("do") == "schedule":
                return self._schedule(request, board)
            self.apply(request, [board], partial(_save_and_do, request), "Saved.")
            is_stored = Board.objects.filter(pk=board.pk).exists()
            return redirect(request.path if is_stored else "admin:puzzles_board_changelist")
        budget, steps = Budget(3), []
        result = solve(decode(board.code), budget)
        with suppress(OutOfBudget):
            steps = walkthrough(result, budget, by_position=True)
        return self.page(
            request,
            "admin/puzzles/board.html",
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
            tomorrow=dailies.today() + timedelta(1),
            offers=[*board.offers.all(), *board.copied_offers.all()],
        )

    def _schedule(self, request: HttpRequest, board: Board) -> HttpResponse:
        """The day's own page does it, with its warnings."""
        form = ScheduleForm(request.POST)
        if not form.is_valid():
            self.message_user(request, "Choose a day that is still to come. Nothing was changed.", "error")
            return redirect(request.path)
        typed = {name: request.POST.get(name, getattr(board, name)) for name in ("own_title", "setter")}
        has_edits = typed != {"own_title": board.own_title, "setter": board.setter}
        if has_edits and not self.apply(request, [board], partial(_save_credit, request), "Saved."):
            return redirect(request.path)
        calendar: Any = self.admin_site.get_model_admin(Daily)
        response: HttpResponse = calendar.day_page(request, form.cleaned_data["day"], Game(form.cleaned_data["daily"]))
        return response

    def preview_view(self, request: HttpRequest, object_id: int) -> HttpResponse:
        board = self.fetch(request, str(object_id))
        data = {"boards": [{"code": board.code, "says": "This is a preview. Nothing is recorded."}]}
        return self.page(request, "admin/puzzles/preview.html", f"Board {board.pk}", board=board, data=data)
