from typing import Any

from allauth.account import admin as email_pages
from allauth.account.adapter import get_adapter
from allauth.account.decorators import secure_admin_login
from allauth.account.utils import get_next_redirect_url, perform_login
from allauth.socialaccount import admin as provider_pages
from django.conf import settings
from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin
from django.contrib.auth.forms import UserChangeForm
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html

from . import administrators, deletion, mail, ownership, reset_links
from .models import Player, User

UNCONFIRMED = (
    "{} has not been confirmed, so this account may be a stranger's. "
    "Give the owner of that address a one-time link from the account's page, and try again when they have used it."
)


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


def may_have_rights(user: User) -> bool:
    """Anyone may have signed up with a colleague's address. On a laptop with no mail, the host knows who did."""
    return ownership.is_confirmed(user) or not (settings.IS_PUBLIC or mail.confirms_sign_ups())


class RightsForm(UserChangeForm):  # type: ignore[type-arg]
    def clean(self) -> dict[str, Any]:
        if not all(self.cleaned_data.get(right) for right in administrators.RIGHTS):
            try:
                administrators.require_another([self.instance])
            except administrators.LastAdministrator as refusal:
                raise ValidationError(str(refusal)) from None
        gains = any(
            self.cleaned_data.get(name) for name in {"is_staff", "is_superuser", "groups"} & {*self.changed_data}
        )
        if gains and not may_have_rights(self.instance):
            raise ValidationError(UNCONFIRMED.format(self.instance))
        return self.cleaned_data


@admin.register(User)
class AccountAdmin(DjangoUserAdmin):  # type: ignore[type-arg]
    form = RightsForm
    list_display = ("email", "is_staff", "date_joined")
    list_filter = ("is_staff", "groups")
    search_fields = ("email",)
    ordering = ("-pk",)
    show_full_result_count = False
    readonly_fields = ("email", "date_joined", "last_login", "one_time_link")
    fieldsets = (
        (None, {"fields": ("email", "password", "one_time_link", "date_joined", "last_login")}),
        ("Rights", {"fields": ("is_active", "is_staff", "groups", "is_superuser")}),
    )

    def state_of(self, user: User) -> object:
        return (
            user.email,
            user.is_active,
            user.is_staff,
            user.is_superuser,
            sorted(group.pk for group in user.groups.all()),
        )

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False  # People sign up themselves, which verifies their email.

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return User.objects.exclude(email__endswith=deletion.STAND_INS, is_active=False).prefetch_related("groups")

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.link_view)
        return [path("<int:user_id>/link/", view, name="accounts_user_link"), *super().get_urls()]

    @admin.display(description="One-time link")
    def one_time_link(self, user: User) -> str:
        state = "The address is confirmed." if ownership.is_confirmed(user) else "The address is not confirmed."
        address = reverse("admin:accounts_user_link", args=[user.pk])
        return format_html('<a href="{}">Make a one-time link</a>. {}', address, state)

    def link_view(self, request: HttpRequest, user_id: int) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        user, link = get_object_or_404(self.get_queryset(request), pk=user_id), None
        if request.method == "POST":
            link = reset_links.link_for(user)
            self.log_change(request, user, "Made a one-time link.")
        context = {"opts": self.opts, "title": f"A one-time link for {user}", "account": user, "link": link}
        return render(request, "admin/accounts/link.html", self.admin_site.each_context(request) | context)

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> Any:
        """Django's own wraps this in one transaction, and erasing takes many short ones."""
        return self._delete_view(request, object_id, extra_context)  # type: ignore[attr-defined]

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        self.delete_queryset(request, User.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        if not deletion.delete(Player.objects.filter(account__in=queryset)):
            self.message_user(request, "The last of the data will be erased in the next few minutes.")

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Skip the list of every save that goes with an account. Django asks this before each deletion."""
        administrators.require_another(objs)
        return [f"{user}, with all their data" for user in objs], {"accounts": len(objs)}, set(), []


admin.site.login = sign_in  # type: ignore[method-assign]
# Providers come from settings, and players look after their own emails.
admin.site.unregister(
    [provider_pages.SocialApp, provider_pages.SocialToken, provider_pages.SocialAccount, email_pages.EmailAddress]
)
