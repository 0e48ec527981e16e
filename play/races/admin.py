"""Removing a race or a nickname, for administrators."""

import re
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from play.admin.gatherings import GatheringAdmin, NicknamesAdmin

from . import codes, moderating, tasks
from .models import Race, Seat


@admin.register(Race)
class RaceAdmin(GatheringAdmin):
    list_display = fields = ("code", "game", "board_count", "created", "starts", "ends", "seat_list")
    search_fields = ("code",)
    ordering = ("-pk",)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Race], search_term: str
    ) -> tuple[QuerySet[Race], bool]:
        """A race's address finds it too."""
        found = re.search(r"/r/(\w+)", search_term)
        return super().get_search_results(request, queryset, found[1] if found else codes.tidy(search_term))

    @admin.display(description="Players")
    def seat_list(self, race: Race) -> str:
        return format_html('<a href="{}?race={}">Players</a>', reverse("admin:play_seat_changelist"), race.pk)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Seats cannot be deleted one by one, which Django would take to forbid this."""
        return [f"Race {race.code}, with its nicknames and results." for race in objs], {"races": len(objs)}, set(), []

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Race]) -> None:
        tasks.forget(list(queryset.values_list("pk", flat=True)))


@admin.register(Seat)
class SeatAdmin(NicknamesAdmin):
    list_display = ("nickname", "race__code", "player", "joined", "is_removed")
    list_select_related = ("race", "player__account")
    search_fields = ("nickname__holds", "race__code", "player__account__email")
    ordering = ("-pk",)

    def remove(self, row: Seat) -> bool:
        return moderating.remove_nickname(row)
