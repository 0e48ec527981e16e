"""What an administrator may do to groups and races: remove a whole one, or a nickname in it."""

from typing import Any

from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest


class GatheringAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """A group or a race. It can be read and deleted, always through `delete_queryset`."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def delete_model(self, request: HttpRequest, obj: Model) -> None:
        self.delete_queryset(request, self.get_queryset(request).filter(pk=obj.pk))


class NicknamesAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """The people in one: a list with one action, and no page for each."""

    list_display_links: Any = None
    actions = ("remove_nickname",)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return obj is None and super().has_change_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False
