"""Removing a group or a nickname, for administrators. No page here shows an invitation."""

import re
from typing import Any

from django.contrib import admin
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from play.admin.gatherings import GatheringAdmin, NicknamesAdmin

from . import membership
from .models import Group, Member

_ADDRESS = re.compile(r"/friends/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})|/g/([A-Za-z0-9]+)")


@admin.register(Group)
class GroupAdmin(GatheringAdmin):
    list_display = fields = ("name", "is_class", "created", "member_list")
    search_fields = ("name__holds", "id")
    search_help_text = "A name, or the address of the group or of its invitation."
    ordering = ("-created",)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Group], search_term: str
    ) -> tuple[QuerySet[Group], bool]:
        if found := _ADDRESS.search(search_term):
            return queryset.filter(**({"pk": found[1]} if found[1] else {"invite": found[2]})), False
        return super().get_search_results(request, queryset, search_term)

    @admin.display(description="Members")
    def member_list(self, group: Group) -> str:
        return format_html('<a href="{}?group={}">Members</a>', reverse("admin:play_member_changelist"), group.pk)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Members cannot be deleted one by one, which Django would take to forbid this."""
        outcomes = {False: "Its members keep their solves.", True: "Its pupils are deleted, with all their work."}
        return [f"{group}. {outcomes[group.is_class]}" for group in objs], {"groups": len(objs)}, set(), []

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Group]) -> None:
        for group_id in sorted(queryset.values_list("pk", flat=True)):
            membership.lock_group(group_id)
        queryset.delete()


@admin.register(Member)
class MemberAdmin(NicknamesAdmin):
    list_display = ("nickname", "group", "player", "is_owner", "joined", "left")
    list_select_related = ("group", "player__account")
    search_fields = ("nickname__holds", "group__name__holds", "player__account__email")
    ordering = ("-joined",)

    def remove(self, row: Member) -> bool:
        return membership.remove_nickname(row)
