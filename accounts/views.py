from datetime import timedelta
from typing import Any, cast

from allauth.account import views as allauth
from allauth.account.adapter import get_adapter
from allauth.account.decorators import reauthentication_required
from allauth.account.utils import get_next_redirect_url, perform_login
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from . import administrators, confirming, cookies, ownership, sign_ins
from .models import User

_JUST_MADE = timedelta(minutes=10)


@require_safe
@login_required
def overview(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/overview.html", {"onward": get_next_redirect_url(request)})


def _can_confirm_identity(request: HttpRequest) -> bool:
    """Someone who came through a provider may have no password and no verified email, and can still leave."""
    return bool(get_adapter().get_reauthentication_methods(request.user))


@require_http_methods(["GET", "POST"])
@login_required
@reauthentication_required(enabled=_can_confirm_identity)  # type: ignore[untyped-decorator]
def delete(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    if request.method == "GET" or request.POST.get("email", "").strip().lower() != user.email:
        return render(request, "accounts/delete.html", {"mistyped": request.method == "POST"})
    response = redirect("account_deleted")
    cookies.name_deleted(response, user)
    with transaction.atomic():
        administrators.require_another([user])
        User.objects.filter(pk=user.pk).delete()
    sign_ins.end(request)
    return response


class SignupView(allauth.SignupView):  # type: ignore[misc]
    """A browser shows the answer to the second tap, so the same sign-up again goes on as the first did."""

    def form_valid(self, form: Any) -> Any:
        try:
            return (form.account_already_exists and self._carry_on()) or super().form_valid(form)
        except IntegrityError:  # Another request made the account just now.
            form.add_error("email", get_adapter().validation_error("email_taken"))
            return self.form_invalid(form)

    def form_invalid(self, form: Any) -> Any:
        return (form.has_error("email", "email_taken") and self._carry_on()) or super().form_invalid(form)

    def _carry_on(self) -> Any:
        email, password = self.request.POST["email"].strip().lower(), self.request.POST.get("password1")
        made = User.objects.filter(email=email, date_joined__gt=timezone.now() - _JUST_MADE).first()
        try:
            if not made or ownership.is_confirmed(made):
                return None
            user = get_adapter().authenticate(self.request, email=email, password=password)
        except ValidationError:  # Too many wrong passwords.
            return None
        return user == made and perform_login(self.request, user, redirect_url=self.get_success_url())


class EmailView(allauth.EmailView):  # type: ignore[misc]
    def _action_send(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        address = self._get_email_address(request)
        if address and not address.verified:
            confirming.send_link(request, address)


class ConfirmEmailView(allauth.ConfirmEmailView):  # type: ignore[misc]
    def post(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().post(*args, **kwargs)
        except Http404:  # From a second tap or a second tab: the page explains.
            return redirect(self.request.path)

    def get_context_data(self, **kwargs: Any) -> Any:
        context = super().get_context_data(**kwargs)
        if self.object:
            address = self.object.email_address
            context["can_confirm"] &= not ownership.is_anothers(address.email, address.user)
            context["is_change"] = address.email != address.user.email
        return context
