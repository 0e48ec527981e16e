"""Sending the link that confirms an address, and saying truly whether it went."""

from datetime import timedelta

from allauth.account.internal.flows.email_verification import send_verification_email_to_address
from allauth.account.models import EmailAddress
from allauth.account.stages import EmailVerificationStage
from django.contrib import messages
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from .adapter import MailDown

_TICKET = "confirmation_ticket"
_TICKET_LASTS = timedelta(days=1)


class ConfirmationStage(EmailVerificationStage):  # type: ignore[misc]
    """Gives a ticket for Resend to whoever has signed up or in, so that nobody else can set off an account's link."""

    def handle(self) -> tuple[HttpResponse | None, bool]:
        user = self.login.user  # There is none when someone signs up with an address that is taken.
        ticket = signing.dumps([user and user.pk, (self.login.email or user.email).lower()], salt=_TICKET)
        try:
            response, goes_on = super().handle()
        except MailDown:
            return _page(self.request, ticket, failed=True), True
        if response:
            self.request.session[_TICKET] = ticket
        return response, goes_on


def send_link(request: HttpRequest, address: EmailAddress) -> None:
    if not send_verification_email_to_address(request, address, signup=not address.pk):
        messages.info(request, _("Nothing was sent now, since we wrote to that address in the last three minutes."))


@require_http_methods(["GET", "HEAD", "POST"])
def check_your_email(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request, request.session.get(_TICKET, ""))
    ticket = request.POST.get("ticket", "")
    if not (address := _waiting_address(ticket)):
        messages.info(request, _("Nothing was sent. Sign in, and we will send a new link if you need one."))
        return redirect("account_login")
    try:
        send_link(request, address)
    except MailDown:
        return _page(request, ticket, failed=True)
    request.session[_TICKET] = ticket
    return redirect(request.path)


def _waiting_address(ticket: str) -> EmailAddress | None:
    try:
        user, email = signing.loads(ticket, salt=_TICKET, max_age=_TICKET_LASTS)
    except signing.BadSignature:
        return None
    if not user:
        return EmailAddress(email=email)
    return EmailAddress.objects.filter(user=user, email=email, verified=False).first()


def _page(request: HttpRequest, ticket: str, *, failed: bool = False) -> HttpResponse:
    """The form carries the ticket, since Django saves no session with a 503."""
    context = {"ticket": ticket, "failed": failed}
    return render(request, "account/verification_sent.html", context, status=503 if failed else 200)
