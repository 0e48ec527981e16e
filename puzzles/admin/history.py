"""Everything that was done in the admin, in one list. Discarded boards have no page of their own to show it on."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.text import capfirst

from .base import CuratingAdmin


@admin.register(LogEntry)
class HistoryAdmin(CuratingAdmin):
    list_display = ("action_time", "user", "subject", "change")
    list_display_links = None
    list_select_related = ("user", "content_type")
    fields = ("action_time", "object_repr", "change_message")

    def subject(self, entry: LogEntry) -> str:
        kind = str(getattr(entry.content_type, "name", ""))
        is_named = entry.object_repr.lower().startswith(kind.lower())
        return str(entry.object_repr) if is_named else f"{capfirst(kind)}: {entry.object_repr}"

    def change(self, entry: LogEntry) -> str:
        return "Deleted." if entry.is_deletion() else entry.get_change_message()

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[LogEntry]:
        entries = LogEntry.objects.all()
        if request.user.has_perm("accounts.view_user"):
            return entries
        return entries.filter(Q(content_type__app_label="puzzles") | Q(content_type__model="report"))
