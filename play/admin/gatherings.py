"""What an administrator may do to groups and races: remove a whole one, or a nickname in it."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.template.defaultfilters import pluralize


class GatheringAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """A group or a race. It can be read and deleted, always through `delete_queryset`."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def state_of(self, row: Model) -> object:
        return str(row)

    def delete_model(self, request: HttpRequest, obj: Model) -> None:
        self.delete_queryset(request, self.get_queryset(request).filter(pk=obj.pk))


class NicknamesAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """The people in one: a list with one action, and no page for each."""

    list_display_links: Any = None
    actions = ("remove_nickname",)

    def state_of(self, row: Any) -> object:
        return row.nickname

    def remove(self, row: Any) -> bool:
        """Give the row a plain nickname if it still has the one that was read. Say whether that changed anything."""
        raise NotImplementedError

    @admin.action(description="Remove the nickname", permissions=["change"])
    def remove_nickname(self, request: HttpRequest, rows: QuerySet[Any]) -> None:
        removed = [row for row in rows if row.nickname and self.remove(row)]
        for row in removed:
            self.log_change(request, row, "Removed the nickname.")
        if removed:
            count = f"{len(removed):,} nickname{pluralize(removed)}"
            self.message_user(request, f"Replaced {count} with a plain one, such as Player 1.", messages.SUCCESS)
        if len(removed) < max(len(rows), len(request.POST.getlist(ACTION_CHECKBOX_NAME))):
            self.message_user(request, "Some had no nickname to remove, and were left alone.", messages.WARNING)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return obj is None and super().has_change_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False
