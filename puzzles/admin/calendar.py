"""The dailies, as a calendar."""

from calendar import Calendar
from datetime import date, timedelta
from typing import Any, NamedTuple

from django.contrib import admin
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern

from puzzles import dailies
from puzzles.engine.board import Game
from puzzles.games import GAMES, traits_of
from puzzles.models import Board, Daily, Frozen, State, daily_number, first_day
from puzzles.turns import in_turn

from . import base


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
        game = base.chosen_game(request)
        first = (_day(f"{request.GET.get('month')}-01") or dailies.today()).replace(day=1)
        weeks = Calendar().monthdatescalendar(first.year, first.month)
        rows = Daily.objects.filter(game=game, date__range=(weeks[0][0], weeks[-1][-1])).select_related("board")
        boards = {daily.date: daily.board for daily in rows}
        return self.page(
            request,
            "admin/puzzles/calendar.html",
            f"{GAMES[game].daily_name.removesuffix('y')}ies of {first:%B %Y}",
            game=game,
            month=first,
            weeks=[[(day, boards.get(day), base.day_address(day, game)) for day in week] for week in weeks],
            today=dailies.today(),
            launch=first_day(game),
            earlier=first - timedelta(1),
            later=first + timedelta(31),
            stock=dailies.days_in_stock(game=game, as_of=dailies.today()),
        )

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        daily = self.fetch(request, object_id)
        return redirect(base.day_address(daily.date, daily.game))

    def day_view(self, request: HttpRequest, text: str) -> HttpResponse:
        return self.day_page(request, _day(text), base.chosen_game(request))

    def day_page(self, request: HttpRequest, day: date | None, game: Game) -> HttpResponse:
        self.require(request)
        if not day or day < first_day(game):
            raise Http404("There is no daily on that day.")
        daily = Daily.objects.filter(date=day, game=game).select_related("board").first()
        question = self._change(request, day, game) if request.method == "POST" else None
        if request.method == "POST" and not question:
            return redirect(base.day_address(day, game))
        recipe = dailies.recipe_for(day, game=game)
        fits = Q(game=recipe.game, width=recipe.width, height=recipe.height, difficulty=recipe.difficulty)
        boards = Board.objects.filter(state=State.APPROVED).annotate(fits=fits).order_by("-fits", "-pk")
        if not GAMES[game].is_main_daily:
            boards = boards.filter(game=game)
        return self.page(
            request,
            "admin/puzzles/day.html",
            f"{traits_of(game).daily_name} No. {daily_number(day, game=game)}: {day:%A} {_named(day)}",
            game=game,
            daily=daily,
            recipe=recipe,
            days_ahead=dailies.DAYS_AHEAD,
            released=day <= dailies.today(),
            **base.picker(request, boards),
            address=base.day_address(day, game),
            question=question,
            shown=_holding(day, game),
        )

    @in_turn()
    def _change(self, request: HttpRequest, day: date, game: Game) -> _Question | None:
        """Make the change, or return the warnings that the editor has yet to accept."""
        try:
            _require_as_shown(request, game)
            if request.POST.get("do") == "withdraw":
                self._withdraw(request, day, game)
                return None
            moves = _moves(request, day, game)
        except Frozen as refusal:
            self.message_user(request, str(refusal), "error")
            return None
        warnings = [warning for when, moved in moves.items() if (warning := dailies.departure(when, moved, game=game))]
        warnings += dailies.repeats(moves, game=game)
        if warnings and not request.POST.get("confirmed") and min(moves) > dailies.today():
            return _Question(warnings, [_holding(when, game) for when in moves])

        def schedule(board: Board) -> str:
            earlier = Daily.objects.filter(date=day, game=game).values_list("board", flat=True).first()
            self.log_change(
                request, dailies.put(day, board, game=game, clock=dailies.today), f"Given board {board.pk}."
            )
            return f"Scheduled board {board.pk} for {_named(day)}." + (
                f" Board {earlier} is approved again." if earlier else ""
            )

        def swap(_: Board) -> str:
            for changed in dailies.swap(min(moves), max(moves), game=game, clock=dailies.today):
                self.log_change(request, changed, f"Given board {changed.board_id}.")
            return f"Swapped the dailies of {_named(min(moves))} and {_named(max(moves))}."

        self.apply(request, [moves[day]], schedule if len(moves) == 1 else swap, "Scheduled.")
        return None

    def _withdraw(self, request: HttpRequest, day: date, game: Game) -> None:
        if not (daily := Daily.objects.filter(date=day, game=game).first()):
            raise Frozen(f"There is no board on {_named(day)} to withdraw.")

        def withdraw(board: Board) -> str:
            dailies.withdraw(daily, clock=dailies.today)
            return f"Withdrew board {board.pk} from {_named(day)}. It is approved again."

        self.apply(request, [daily.board], withdraw, "Withdrawn.")


def _moves(request: HttpRequest, day: date, game: Game) -> dict[date, Board]:
    """Work out which board each day would get."""
    own = Board.objects.filter(daily__date=day, daily__game=game).first()
    if board := base.chosen_board(request):
        if board == own:
            raise Frozen(f"{board} is the daily of {_named(day)} already.")
        dailies.require_fit(day, board, game)
        return {day: board}
    if not (other_day := _day(request.POST.get("other", ""))) or other_day == day:
        raise Frozen("Choose a board, or another day to swap with.")
    other = Board.objects.filter(daily__date=other_day, daily__game=game).first()
    if not own or not other:
        raise Frozen(f"There is no board on {_named(other_day if own else day)} to swap.")
    return {day: other, other_day: own}


def _holding(day: date, game: Game) -> str:
    """Name a day with its board, for a form to send back."""
    return f"{day}:{Daily.objects.filter(date=day, game=game).values_list('board', flat=True).first() or ''}"


def _require_as_shown(request: HttpRequest, game: Game) -> None:
    for shown in request.POST.getlist("shown"):
        if (day := _day(shown.partition(":")[0])) and shown != _holding(day, game):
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
