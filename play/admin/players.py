"""The admin's accounts, with a way to each player's streak."""

from django.contrib import admin
from django.urls import reverse
from django.utils.html import format_html

from accounts.admin import AccountAdmin
from accounts.models import User

admin.site.unregister(User)


@admin.register(User)
class PlayerAdmin(AccountAdmin):
    list_display = (*AccountAdmin.list_display, "streak")  # type: ignore[assignment]
    readonly_fields = (*AccountAdmin.readonly_fields, "streak")  # type: ignore[assignment]
    fieldsets = (*AccountAdmin.fieldsets, ("Play", {"fields": ("streak",)}))  # type: ignore[assignment]

    def streak(self, user: User) -> str:
        return format_html('<a href="{}">Streak calendar</a>', reverse("admin:play_player_streak", args=[user.pk]))
