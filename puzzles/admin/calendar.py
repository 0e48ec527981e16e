"""The dailies, as a calendar."""

from calendar import Calendar
from datetime import date, timedelta
from typing import Any

from django.conf import settings
from django.contrib import admin
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern

from puzzles import dailies
from puzzles.models import Board, Daily, State, daily_number

from . import base

_OFFERED = 60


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
        warnings = self._change(request, day, daily) if request.method == "POST" else []
        if request.method == "POST" and not warnings:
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
            released=day <= dailies.today(),
            boards=boards[:_OFFERED],
            warnings=warnings,
        )

    def _change(self, request: HttpRequest, day: date, daily: Daily | None) -> list[str]:
        """Make the change, or return the warnings that the editor has yet to accept."""
        board = Board.objects.filter(pk__in=base.whole_numbers(request, "board")).first()
        other = Daily.objects.filter(date=_day(request.POST.get("other", "")) or date.min).first()
        if board:
            moves = {day: board}
        elif daily and other:
            moves = {day: other.board, other.date: daily.board}
        else:
            self.message_user(request, "Choose a board. To swap, both days must have one already.", "error")
            return []
        warnings = [warning for when, moved in moves.items() if (warning := dailies.departure(when, moved))]
        if warnings and not request.POST.get("confirmed") and min(moves) > dailies.today():
            return warnings

        def change(_: Board) -> None:
            for changed in [dailies.put(day, board)] if board else dailies.swap(min(moves), max(moves)):
                self.log_change(request, changed, f"Given board {changed.board_id}.")

        self.apply(
            request,
            [moves[day]],
            change,
            f"Scheduled for {day}." if board else f"Swapped the dailies of {min(moves)} and {max(moves)}.",
        )
        return []


def _day(text: str) -> date | None:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return None
    return day if 2000 <= day.year <= 3000 else None
