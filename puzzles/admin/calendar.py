"""The dailies, as a calendar."""

from calendar import Calendar
from datetime import date, timedelta
from typing import Any, NamedTuple

from django.conf import settings
from django.contrib import admin
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern

from puzzles import dailies
from puzzles.models import Board, Daily, Frozen, State, daily_number
from puzzles.turns import in_turn

from . import base

_OFFERED = 60


class _Question(NamedTuple):
    warnings: list[str]
    shown: list[str]


@admin.register(Daily)
class DailyAdmin(base.CuratingAdmin):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        return [self.route("day/<str:text>/", self.day_view, "daily_day"), *super().get_urls()]

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        self.require(request)
        first = (_day(f"{request.GET.get('month')}-01") or dailies.today()).replace(day=1)
        weeks = Calendar().monthdatescalendar(first.year, first.month)
        rows = Daily.objects.filter(date__range=(weeks[0][0], weeks[-1][-1])).select_related("board")
        boards = {daily.date: daily.board for daily in rows}
        return self.page(
            request,
            "calendar",
            f"Dailies of {first:%B %Y}",
            weeks=[[(day, boards.get(day)) for day in week] for week in weeks],
            today=dailies.today(),
            launch=settings.LAUNCH_DATE,
            earlier=first - timedelta(1),
            later=first + timedelta(31),
            stock=dailies.days_in_stock(),
        )

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        return redirect("admin:puzzles_daily_day", self.fetch(request, object_id).date)

    def day_view(self, request: HttpRequest, text: str) -> HttpResponse:
        self.require(request)
        if not (day := _day(text)) or day < settings.LAUNCH_DATE:
            raise Http404("There is no daily on that day.")
        daily = Daily.objects.filter(date=day).select_related("board").first()
        question = self._change(request, day) if request.method == "POST" else None
        if request.method == "POST" and not question:
            return redirect(request.path)
        recipe = dailies.recipe_for(day)
        fits = Q(game=recipe.game, width=recipe.width, height=recipe.height, difficulty=recipe.difficulty)
        boards = Board.objects.filter(state=State.APPROVED).annotate(fits=fits).order_by("-fits", "pk")
        return self.page(
            request,
            "day",
            f"Daily No. {daily_number(day)}: {day:%A} {day.day} {day:%B %Y}",
            daily=daily,
            recipe=recipe,
            days_ahead=dailies.DAYS_AHEAD,
            released=day <= dailies.today(),
            boards=boards[:_OFFERED],
            question=question,
            shown=_holding(day),
        )

    @in_turn()
    def _change(self, request: HttpRequest, day: date) -> _Question | None:
        """Make the change, or return the warnings that the editor has yet to accept."""
        try:
            _require_as_shown(request)
            moves = _moves(request, day)
        except Frozen as refusal:
            self.message_user(request, str(refusal), "error")
            return None
        warnings = [warning for when, moved in moves.items() if (warning := dailies.departure(when, moved))]
        if warnings and not request.POST.get("confirmed") and min(moves) > dailies.today():
            return _Question(warnings, [_holding(when) for when in moves])

        def schedule(board: Board) -> str:
            self.log_change(request, dailies.put(day, board), f"Given board {board.pk}.")
            return f"Scheduled board {board.pk} for {_named(day)}."

        def swap(_: Board) -> str:
            for changed in dailies.swap(min(moves), max(moves)):
                self.log_change(request, changed, f"Given board {changed.board_id}.")
            return f"Swapped the dailies of {_named(min(moves))} and {_named(max(moves))}."

        self.apply(request, [moves[day]], schedule if len(moves) == 1 else swap, "Scheduled.")
        return None


def _moves(request: HttpRequest, day: date) -> dict[date, Board]:
    """Work out which board each day would get."""
    own = Board.objects.filter(daily__date=day).first()
    if board := base.chosen_board(request):
        if board == own:
            raise Frozen(f"{board} is the daily of {_named(day)} already.")
        return {day: board}
    if not (other_day := _day(request.POST.get("other", ""))) or other_day == day:
        raise Frozen("Choose a board, or another day to swap with.")
    other = Board.objects.filter(daily__date=other_day).first()
    if not own or not other:
        raise Frozen(f"There is no board on {_named(other_day if own else day)} to swap.")
    return {day: other, other_day: own}


def _holding(day: date) -> str:
    """Name a day with its board, for a form to send back."""
    return f"{day}:{Daily.objects.filter(date=day).values_list('board', flat=True).first() or ''}"


def _require_as_shown(request: HttpRequest) -> None:
    for shown in request.POST.getlist("shown"):
        if (day := _day(shown.partition(":")[0])) and shown != _holding(day):
            raise Frozen(
                f"The daily of {_named(day)} has changed since the page was opened, perhaps by your own first click. "
                "Nothing more was changed."
            )


def _named(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def _day(text: str) -> date | None:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return None
    return day if 2000 <= day.year <= 3000 else None
