"""Mending streaks, for administrators."""

from calendar import Calendar
from datetime import date, timedelta

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import URLPattern, path

from accounts.models import User
from play import standing
from play.models import StreakCredit
from puzzles import dailies

_MONTHS = 4


class CreditForm(forms.ModelForm):  # type: ignore[type-arg]
    def clean_date(self) -> date:
        day: date = self.cleaned_data["date"]
        if not date(2000, 1, 1) <= day <= dailies.today():
            raise forms.ValidationError("Choose today or a day that has passed.")
        return day


@admin.register(StreakCredit)
class CreditAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    form = CreditForm
    list_display = ("date", "user", "reason")
    list_select_related = ("user",)
    raw_id_fields = ("user",)
    empty_value_display = "Everyone"

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.streak_view)
        return [path("player/<int:user_id>/", view, name="play_player_streak"), *super().get_urls()]

    def streak_view(self, request: HttpRequest, user_id: int) -> HttpResponse:
        if not request.user.has_perms(["accounts.view_user", "play.view_streakcredit"]):
            raise PermissionDenied
        player, today = get_object_or_404(User, pk=user_id), dailies.today()
        streak, (credited, forgiven) = standing.streak_of(player, today), standing.credits_of(player)
        solves = standing.dailies_of(player)
        states = (
            dict.fromkeys(forgiven, "forgiven") | dict.fromkeys(solves, "late") | dict.fromkeys(streak.frozen, "frozen")
        )
        states |= dict.fromkeys(credited, "credited") | {day: "solved" for day, on_time in solves.items() if on_time}
        months, first = [], today.replace(day=1)
        for _ in range(_MONTHS):
            weeks = [
                [
                    (day, states.get(day, "missed")) if day.month == first.month and day <= today else None
                    for day in week
                ]
                for week in Calendar().monthdatescalendar(first.year, first.month)
            ]
            months.append((first, weeks))
            first = (first - timedelta(1)).replace(day=1)
        context = {
            "opts": self.opts,
            "title": f"Streak of {player}",
            "player": player,
            "streak": streak,
            "months": months,
        }
        return render(request, "admin/play/streak.html", self.admin_site.each_context(request) | context)
