"""The admin's accounts, with a way to each player's streak."""

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from accounts.admin import UNCONFIRMED, AccountAdmin, may_have_rights
from accounts.models import User
from play.editor_permissions import editors_group

admin.site.unregister(User)


@admin.register(User)
class PlayerAdmin(AccountAdmin):
    list_display = (*AccountAdmin.list_display, "streak")  # type: ignore[assignment]
    readonly_fields = (*AccountAdmin.readonly_fields, "streak")  # type: ignore[assignment]
    fieldsets = (*AccountAdmin.fieldsets, ("Play", {"fields": ("streak",)}))  # type: ignore[assignment]
    actions = ("make_editor",)

    def streak(self, user: User) -> str:
        return format_html('<a href="{}">Streak calendar</a>', reverse("admin:play_player_streak", args=[user.pk]))

    @admin.action(description="Make an editor", permissions=["change"])
    def make_editor(self, request: HttpRequest, users: QuerySet[User]) -> None:
        editors = editors_group()
        for user in users:
            if user.is_staff and editors in user.groups.all():
                self.message_user(request, f"{user} is an editor already.", messages.WARNING)
            elif not user.is_active:
                self.message_user(request, f"{user} is switched off, and was left so.", messages.ERROR)
            elif not may_have_rights(user):
                self.message_user(request, UNCONFIRMED.format(user), messages.ERROR)
            else:
                with transaction.atomic():
                    User.objects.filter(pk=user.pk).update(is_staff=True)
                    user.groups.add(editors)
                    self.log_change(request, user, "Made an editor.")
                self.message_user(request, f"{user} can now curate boards in the admin.", messages.SUCCESS)
