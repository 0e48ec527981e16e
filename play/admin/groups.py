"""Removing a group or a nickname, for administrators. No page here shows an invitation."""

from typing import Any

from django.contrib import admin
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from play.groups import membership
from play.models import Group, Member


@admin.register(Group)
class GroupAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = fields = ("name", "created", "member_list")
    search_fields = ("name", "id")
    ordering = ("-created",)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Group | None = None) -> bool:
        return False

    @admin.display(description="Members")
    def member_list(self, group: Group) -> str:
        return format_html('<a href="{}?group={}">Members</a>', reverse("admin:play_member_changelist"), group.pk)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Members cannot be deleted one by one, which Django would take to forbid this."""
        return [f"{group}. Its members keep their solves." for group in objs], {"groups": len(objs)}, set(), []

    def delete_model(self, request: HttpRequest, obj: Group) -> None:
        self.delete_queryset(request, Group.objects.filter(pk=obj.pk))

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Group]) -> None:
        for group_id in sorted(queryset.values_list("pk", flat=True)):
            membership.lock_group(group_id)
        queryset.delete()


@admin.register(Member)
class MemberAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ("nickname", "group", "user", "is_owner", "joined", "left")
    list_display_links = None
    list_select_related = ("group", "user")
    search_fields = ("nickname", "group__name", "user__email")
    ordering = ("-joined",)
    actions = ("remove_nickname",)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Member | None = None) -> bool:
        return obj is None and super().has_change_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: Member | None = None) -> bool:
        return False

    @admin.action(description="Remove the nickname", permissions=["change"])
    def remove_nickname(self, request: HttpRequest, members: QuerySet[Member]) -> None:
        for member in members:
            membership.remove_nickname(member)
            self.log_change(request, member, "Removed the nickname.")
        self.message_user(request, "Each now has a plain nickname, such as Player 1, and can choose another.")
