from datetime import timedelta
from typing import Any, cast

from allauth.account import views as allauth
from allauth.account.adapter import get_adapter
from allauth.account.utils import get_next_redirect_url, perform_login
from allauth.core import ratelimit
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from . import claims, cookies, deletion, freshness, mail, ownership, sign_ups
from .browser import browser_of
from .claims import Claim
from .forms import EmailForm
from .models import User

_JUST_MADE = timedelta(minutes=10)


@require_safe
@login_required
def overview(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/overview.html", {"onward": get_next_redirect_url(request)})


@require_http_methods(["GET", "POST"])
@login_required
def delete(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    # Someone who came through a provider may have no password and no confirmed email, and can still leave.
    if get_adapter().get_reauthentication_methods(user) and (asking := freshness.ask_again(request)):
        return asking
    if request.method == "GET" or request.POST.get("email", "").strip().lower() != user.email:
        return render(request, "accounts/delete.html", {"mistyped": request.method == "POST"})
    is_erased = deletion.delete([player := user.player])
    response = redirect(reverse("account_deleted", query=None if is_erased else {"erasing": "yes"}))
    cookies.name_deleted(response, player.uuid)
    logout(request)
    return response


class SignupView(allauth.SignupView):  # type: ignore[misc]
    """The guest who played here becomes the account, unless the form says that they are someone else."""

    def get_context_data(self, **context: Any) -> Any:
        return super().get_context_data(**context, guest=browser_of(self.request).guest_besides(None))

    def form_valid(self, form: Any) -> Any:
        email, password = form.cleaned_data["email"], form.cleaned_data["password1"]
        try:
            claim = Claim(email, self.get_next_url(), password_hash=make_password(password))
            claim.is_afresh = "afresh" in self.request.POST
            if not claim.is_afresh and (guest := browser_of(self.request).guest_besides(None)):
                claim.guest = guest.player_id
            return sign_ups.begin(self.request, claim)
        except ownership.Taken:
            form.add_error("email", get_adapter().validation_error("email_taken"))
            return self._carry_on(email, password) or self.form_invalid(form)

    def _carry_on(self, email: str, password: str) -> Any:
        """A browser shows the answer to the second tap, so the same sign-up again goes on as the first did."""
        made = User.objects.filter(email=email, date_joined__gt=timezone.now() - _JUST_MADE).first()
        try:
            user = made and get_adapter().authenticate(self.request, email=email, password=password)
        except ValidationError:  # Too many wrong passwords.
            return None
        return user and perform_login(self.request, user, redirect_url=self.get_next_url())


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def email(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    if "action_remove" in request.POST:
        claims.drop(request)
        return redirect(request.path)
    if response := ratelimit.consume_or_429(request, action="manage_email") or freshness.ask_again(request):
        return cast(HttpResponse, response)
    is_confirmed = ownership.is_confirmed(user)
    can_confirm = mail.can_send() and not is_confirmed and ownership.has_address(user)
    if "action_send" in request.POST:
        if not (claim := claims.pending(request) or (can_confirm and Claim.for_account(user, user.email))):
            return redirect(request.path)
        claims.begin(request, claim)
        return redirect("account_email_verification_sent")
    form = EmailForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        if (new := form.cleaned_data["email"].lower()) == user.email:
            form.add_error("email", _("This account has that email already."))
        else:
            try:
                return _change_email(request, user, new, is_confirmed)
            except ownership.Taken:
                form.add_error("email", _("Another account has that email."))
    context = {"form": form, "is_confirmed": is_confirmed, "can_confirm": can_confirm, "claim": claims.pending(request)}
    return render(request, "account/email_change.html", context)


def _change_email(request: HttpRequest, user: User, new: str, is_confirmed: bool) -> HttpResponse:
    """Where no code can be mailed, the address changes at once, and is unconfirmed."""
    old, notify = user.email, get_adapter().send_notification_mail
    if mail.confirms_sign_ups() or (is_confirmed and mail.can_send()):
        claims.begin(request, Claim.for_account(user, new))
        # An unconfirmed address may be a stranger's, so it does not learn the new one.
        notify("account/email/email_change_asked", user, {"to_email": is_confirmed and new}, email=old)
        return redirect("account_email_verification_sent")
    ownership.move(user, new, confirmed=False)
    notify("account/email/email_changed", user, email=old)
    messages.info(request, _("Your email is now %(email)s.") % {"email": new})
    return redirect("account_overview")
