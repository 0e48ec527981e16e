import logging
from functools import cache

from django.contrib.messages import get_messages
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from requests import RequestException

from frontend import errors
from frontend.handler import Handler
from frontend.prefixes import bare

from . import cookies
from .adapter import MailDown
from .administrators import LastAdministrator
from .models import User

logger = logging.getLogger(__name__)


class AccountPages:
    """Follows signing in and out, on the pages where they can happen. Public pages never touch the session."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        private = _private_paths()
        if not bare(request.path).startswith(private):
            return self.get_response(request)
        was_signed_in = request.user.is_authenticated
        response = self.get_response(request)
        if isinstance(request.user, User):
            cookies.name_account(response, request.user)
        elif was_signed_in or _is_signing_out(request):
            cookies.forget_account(response)
        if response.get("Location", "").startswith("/") and not bare(response["Location"]).startswith(private):
            list(get_messages(request))  # Public pages show no messages, so these would turn up stale much later.
        if response.status_code == 429:
            response.headers.setdefault("Retry-After", "60")
        add_never_cache_headers(response)
        return response

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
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
