"""Mending streaks, for administrators."""

from calendar import Calendar
from datetime import date, timedelta
from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import URLPattern, path
from django.utils import timezone

from accounts.models import Player, User
from puzzles import dailies
from puzzles.admin.base import chosen_game
from puzzles.engine.board import Game
from puzzles.games import MAIN_DAILY
from puzzles.models import first_day

from . import queries
from .models import StreakCredit

_MONTHS = 4
_Cell = tuple[date, str] | None


class PlayerField(forms.CharField):
    """Takes an account's email, or its number."""

    def prepare_value(self, value: Any) -> Any:
        return (
            (isinstance(value, int) and Player.objects.filter(pk=value).first()) or _account_named(str(value)) or value
        )

    def clean(self, value: Any) -> Player | None:
        name = super().clean(value)
        if name and not (player := _account_named(name)):
            raise forms.ValidationError("No account has that email.")
        return player if name else None


def _account_named(name: str) -> Player | None:
    is_number = name.isascii() and name.isdigit() and len(name) < 10
    return Player.objects.filter(
        Q(account=name) if is_number else Q(account__email=name.replace("\0", "").lower()), deleted=None
    ).first()


class CreditForm(forms.ModelForm):  # type: ignore[type-arg]
    player = PlayerField(
        required=False,
        help_text="Their email. Leave it empty to forgive the day for everyone, guests included.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if "game" in self.fields:
            self.fields["game"].required = False

    def clean_game(self) -> str:
        return str(self.cleaned_data["game"] or self.instance.game)

    def clean(self) -> None:
        super().clean()
        day, game = self.cleaned_data.get("date"), self.cleaned_data.get("game")
        if day and game != MAIN_DAILY and day < (first := max(map(first_day, Game))):
            self.add_error("date", f"The Shikaku daily began on {first.day} {first:%B %Y}.")

    def clean_date(self) -> date:
        day: date = self.cleaned_data["date"]
        if day > dailies.today():
            raise forms.ValidationError("Choose today or a day that has passed.")
        if day < (first := first_day(MAIN_DAILY)):
            raise forms.ValidationError(f"The dailies began on {first.day} {first:%B %Y}.")
        return day


@admin.register(StreakCredit)
class CreditAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    form = CreditForm
    list_display = ("date", "game", "player", "reason")
    list_select_related = ("player__account",)
    empty_value_display = "Everyone"

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.streak_view)
        return [path("player/<int:user_id>/", view, name="play_player_streak"), *super().get_urls()]

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        return super().changelist_view(request, {"title": "Streak credits"})

    def streak_view(self, request: HttpRequest, user_id: int) -> HttpResponse:
        if not request.user.has_perms(["accounts.view_user", "play.view_streakcredit"]):
            raise PermissionDenied
        player, game, now = get_object_or_404(Player, account=user_id), chosen_game(request), timezone.now()
        today, account = now.date(), get_object_or_404(User, pk=user_id)
        streak = queries.streak_of(player, today, game=game)
        credited, forgiven = queries.credits_of(player, game=game)
        solves = queries.dailies_of(player, game=game)
        states = (
            dict.fromkeys(forgiven, "forgiven") | dict.fromkeys(solves, "late") | dict.fromkeys(streak.frozen, "frozen")
        )
        states |= dict.fromkeys(credited, "credited") | {day: "solved" for day, on_time in solves.items() if on_time}
        # Someone who played as a guest began before they signed up. A late solve from the archive proves no such thing.
        on_time = [day for day, is_on_time in solves.items() if is_on_time]
        began = max(first_day(game), min([account.date_joined.date(), *on_time]))
        still_open = dict.fromkeys([today, today - timedelta(1)], "not yet")
        months = _months(still_open | states, began, min([began, *solves, *credited]), today)
        context = {
            "opts": self.opts,
            "title": f"{'Streak' if game == MAIN_DAILY else game.title() + ' streak'} of {player}",
            "game": game,
            "player": player,
            "streak": streak,
            "months": months,
            "joined": account.date_joined.date(),
        }
        return render(request, "streaks/streak.html", self.admin_site.each_context(request) | context)


def _months(states: dict[date, str], began: date, earliest: date, today: date) -> list[tuple[date, list[list[_Cell]]]]:
    """Lay out the last few months, back to that of `earliest`. No day before `began` was missed."""

    def cell(day: date, month: int) -> _Cell:
        if day.month != month or day > today:
            return None
        return day, states.get(day, "missed" if day >= began else "before")

    months, first = [], today.replace(day=1)
    for _ in range(_MONTHS):
        weeks = Calendar().monthdatescalendar(first.year, first.month)
        months.append((first, [[cell(day, first.month) for day in week] for week in weeks if week[0] <= today]))
        if first <= earliest:
            break
        first = (first - timedelta(1)).replace(day=1)
    return months
