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

from .moderating import GatheringAdmin, NicknamesAdmin


@admin.register(Group)
class GroupAdmin(GatheringAdmin):
    list_display = fields = ("name", "created", "member_list")
    search_fields = ("name", "id")
    ordering = ("-created",)

    @admin.display(description="Members")
    def member_list(self, group: Group) -> str:
        return format_html('<a href="{}?group={}">Members</a>', reverse("admin:play_member_changelist"), group.pk)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Members cannot be deleted one by one, which Django would take to forbid this."""
        return [f"{group}. Its members keep their solves." for group in objs], {"groups": len(objs)}, set(), []

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Group]) -> None:
        for group_id in sorted(queryset.values_list("pk", flat=True)):
            membership.lock_group(group_id)
        queryset.delete()


@admin.register(Member)
class MemberAdmin(NicknamesAdmin):
    list_display = ("nickname", "group", "user", "is_owner", "joined", "left")
    list_select_related = ("group", "user")
    search_fields = ("nickname", "group__name", "user__email")
    ordering = ("-joined",)

    @admin.action(description="Remove the nickname", permissions=["change"])
    def remove_nickname(self, request: HttpRequest, members: QuerySet[Member]) -> None:
        for member in members:
            membership.remove_nickname(member)
            self.log_change(request, member, "Removed the nickname.")
        self.message_user(request, "Each now has a plain nickname, such as Player 1, and can choose another.")
