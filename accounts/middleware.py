import logging
from functools import cache
from typing import Any

from django.contrib.messages import get_messages
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from requests import RequestException

from frontend import errors
from frontend.handler import Handler
from frontend.prefixes import bare

from . import cookies, mail, sign_ins
from .administrators import LastAdministrator
from .browser import browser_of, write_cookies
from .claims import TooManyMails
from .mail import MailDown
from .models import User

_SENDS_MAIL = {
    "account_request_login_code",
    "account_request_reauthentication_code",
    "account_reset_password",
    "account_reset_password_done",
}
_BEGINS_A_SIGN_IN = {
    "account_login",
    "account_request_login_code",
    "account_reset_password_from_key",
    "account_signup",
    "login",
    "openid_connect_login",
}
logger = logging.getLogger(__name__)


class AccountPages:
    """Follows signing in and out, on the pages where they can happen. Public pages never touch the session."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        is_private = bare(request.path).startswith(_private_paths())
        response = self._private_page(request) if is_private else self.get_response(request)
        write_cookies(request, response)
        return response

    def _private_page(self, request: HttpRequest) -> HttpResponse:
        private, browser, was_signed_in = _private_paths(), browser_of(request), request.user.is_authenticated
        browser.look_again()  # Before a sign-in can empty the session, in which an earlier release named the guest.
        response = self.get_response(request)
        if isinstance(request.user, User):
            if sign_ins.is_new(request):
                browser.look_again()
                browser.keep_only_guests()
            if browser.player:
                cookies.name_account(request, response, request.user, browser.player)
                if sign_ins.is_new(request) and not sign_ins.has_answered(request):
                    cookies.ask_about_guest(request, response, browser.player)
        elif was_signed_in or _is_signing_out(request):
            browser.keep_only_guests()
            cookies.forget_account(response)
        if response.get("Location", "").startswith("/") and not bare(response["Location"]).startswith(private):
            list(get_messages(request))  # Public pages show no messages, so these would turn up stale much later.
        if response.status_code == 429:
            response.headers.setdefault("Retry-After", "60")
        add_never_cache_headers(response)
        return response

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        name = request.resolver_match.url_name if request.resolver_match else ""
        if name in _SENDS_MAIL and not mail.can_send():
            return render(request, "accounts/no_mail.html")
        if name in _BEGINS_A_SIGN_IN and request.method == "POST":
            sign_ins.note_choice(request)
        return None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, TooManyMails):
            detail = _("That is too many codes for now. Wait a minute, then ask again.")
            return errors.explain(request, 429, "throttled", _("Too many tries"), detail)
        if isinstance(exception, MailDown):
            detail = _("Our mail server is not answering. Try again in a few minutes. You can play on meanwhile.")
            return errors.explain(request, 503, "mail_down", _("We could not send the email"), detail)
        if isinstance(exception, RequestException):
            logger.error("An OpenID provider failed: %s", exception)
            detail = _("The other site is not answering as it should. Try again later, or sign in by email.")
            return errors.explain(request, 503, "provider_down", _("That sign-in is out of reach"), detail)
        if isinstance(exception, LastAdministrator):
            return errors.explain(request, 409, "last_administrator", _("Nothing was deleted"), str(exception))
        if isinstance(exception, IntegrityError) and _is_account_form(request):
            return redirect(request.get_full_path())  # A second tap met the first. The page shows how things stand.
        return None


@cache
def _private_paths() -> tuple[str, ...]:
    """Every request asks, so they are worked out once."""
    return bare(reverse("account_overview")), reverse("admin:index")


def _is_account_form(request: HttpRequest) -> bool:
    return request.method == "POST" and request.path.startswith(reverse("account_overview"))


def _is_signing_out(request: HttpRequest) -> bool:
    """Cancelling a sign-in by code posts to the same address, and must leave an expired account's saves in view."""
    return request.method == "POST" and request.path.endswith("/logout/") and "cancel" not in request.POST
