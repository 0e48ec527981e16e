"""The page that takes a claim's code, and what the right one brings about."""

from allauth.account.adapter import get_adapter
from allauth.account.forms import BaseConfirmCodeForm
from allauth.account.stages import LoginStage
from allauth.account.utils import perform_login
from allauth.core import ratelimit
from django.contrib import messages
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from . import claims, mail, ownership, sign_ups
from .claims import Claim


class ConfirmationStage(LoginStage):  # type: ignore[misc]
    """Where mail is sent, an account with an unconfirmed address opens only to someone who also reads its mail."""

    key = "confirmation"

    def handle(self) -> tuple[HttpResponse | None, bool]:
        user = self.login.user
        if not mail.confirms_sign_ups() or ownership.is_confirmed(user) or not ownership.has_address(user):
            return None, True
        claims.begin(self.request, Claim.for_account(user, user.email, self.login.redirect_url))
        return redirect("account_email_verification_sent"), False


@require_http_methods(["GET", "HEAD", "POST"])
def enter_code(request: HttpRequest) -> HttpResponse:
    if not (claim := claims.pending(request)):
        return _ended(request)
    if "cancel" in request.POST:
        claims.drop(request)
        return redirect("account_overview" if request.user.is_authenticated else "account_login")
    if "resend" in request.POST:
        claims.begin(request, claim)
        messages.info(request, _("We sent the email again."))
        return redirect(request.path)
    form = BaseConfirmCodeForm(request.POST if request.method == "POST" else None, code=claim.code)
    if form.is_bound and not ratelimit.consume(request, action="enter_code", key=claim.key):
        claims.drop(request)
        return _ended(request)
    if not form.is_valid():
        return render(request, "account/confirm_email.html", {"verify_form": form, "email": claim.email})
    try:
        if claim.account:
            return _give_address(request, claim)
        return sign_ups.finish(request, claim, is_proven=True)
    except (ownership.Taken, IntegrityError):
        claims.drop(request)
        return _ended(request)


def enter_code_instead(request: HttpRequest, key: str) -> HttpResponse:
    messages.info(request, _("That link no longer works. Sign in, and we will email you a code if you need one."))
    return redirect("account_overview")


def _give_address(request: HttpRequest, claim: Claim) -> HttpResponse:
    with transaction.atomic():
        if not (user := claims.account_of(claim, lock=True)):
            return _ended(request)
        old, was_confirmed = user.email, ownership.is_confirmed(user)
        ownership.move(user, claim.email, confirmed=True)
    claims.drop(request)
    if not request.user.is_authenticated:
        response: HttpResponse = perform_login(request, user, redirect_url=claim.onward)
        return response
    if old != user.email:
        # An unconfirmed address may be a stranger's, so it does not learn the new one.
        context = {"to_email": was_confirmed and user.email}
        get_adapter().send_notification_mail("account/email/email_changed", user, context, email=old)
    messages.info(request, _("%(email)s is confirmed.") % {"email": user.email})
    return redirect("account_overview")


def _ended(request: HttpRequest) -> HttpResponse:
    """A second tap gets here too, so it says only what is true either way."""
    messages.info(request, _("No code is waiting in this browser. It was used, or it has ended."))
    return redirect("account_overview" if request.user.is_authenticated else "account_login")
