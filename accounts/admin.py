from typing import Any

from allauth.account import admin as email_pages
from allauth.account.adapter import get_adapter
from allauth.account.decorators import secure_admin_login
from allauth.account.utils import get_next_redirect_url, perform_login
from allauth.socialaccount import admin as provider_pages
from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin
from django.contrib.auth.forms import UserChangeForm
from django.contrib.auth.models import Group
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from . import administrators, deletion
from .models import EDITORS, User


class LimitedLoginForm(AdminAuthenticationForm):
    """The admin's own form, under the same limit on failed tries as the site's."""

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            email, password = self.cleaned_data["username"].lower(), self.cleaned_data["password"]
            self.user_cache = get_adapter().authenticate(self.request, email=email, password=password)
            if not self.user_cache:
                raise self.get_invalid_login_error()
            self.confirm_login_allowed(self.user_cache)
        return self.cleaned_data


def sign_in(request: HttpRequest, extra_context: Any = None) -> Any:
    """Lead to the site's own sign-in. The admin's fields can still be posted here, and take allauth's steps too."""
    destination = get_next_redirect_url(request) or reverse("admin:index")
    form = LimitedLoginForm(request, request.POST)
    if request.method == "POST" and form.is_valid():
        return perform_login(request, form.get_user(), redirect_url=destination)
    return secure_admin_login(lambda request: redirect(destination))(request)


class RightsForm(UserChangeForm):  # type: ignore[type-arg]
    def clean(self) -> dict[str, Any]:
        if not all(self.cleaned_data.get(right) for right in administrators.RIGHTS):
            try:
                administrators.require_another([self.instance])
            except administrators.LastAdministrator as refusal:
                raise ValidationError(str(refusal)) from None
        return self.cleaned_data


@admin.register(User)
class AccountAdmin(DjangoUserAdmin):  # type: ignore[type-arg]
    form = RightsForm
    list_display = ("email", "is_staff", "date_joined")
    list_filter = ("is_staff", "groups")
    search_fields = ("email",)
    ordering = ("-pk",)
    show_full_result_count = False
    readonly_fields = ("email", "date_joined", "last_login")
    fieldsets = (
        (None, {"fields": ("email", "password", "date_joined", "last_login")}),
        ("Rights", {"fields": ("is_active", "is_staff", "groups", "is_superuser")}),
    )
    actions = ("make_editor",)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False  # People sign up themselves, which verifies their email.

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return User.objects.exclude(email__endswith=deletion.STAND_INS, is_active=False)

    @transaction.atomic
    def response_action(self, request: HttpRequest, queryset: QuerySet[User]) -> HttpResponse | None:
        return super().response_action(request, queryset)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Skip the list of every save that goes with an account. Django asks this before each deletion."""
        administrators.require_another(objs)
        return [f"{user}, with all their data" for user in objs], {"accounts": len(objs)}, set(), []

    @admin.action(description="Make an editor", permissions=["change"])
    def make_editor(self, request: HttpRequest, users: QuerySet[User]) -> None:
        for user in users:
            user.is_staff = True
            user.save(update_fields=["is_staff"])
            user.groups.add(Group.objects.get(name=EDITORS))
            self.log_change(request, user, "Made an editor.")
        self.message_user(request, "They can now curate boards in the admin.")


admin.site.login = sign_in  # type: ignore[method-assign]
# Providers come from settings, and players look after their own emails.
admin.site.unregister(
    [provider_pages.SocialApp, provider_pages.SocialToken, provider_pages.SocialAccount, email_pages.EmailAddress]
)
