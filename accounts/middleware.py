import logging
from collections.abc import Callable

from django.contrib.messages import get_messages
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.cache import add_never_cache_headers
from requests import RequestException

from frontend import errors

from . import cookies
from .adapter import MailDown
from .administrators import LastAdministrator
from .models import User

_PRIVATE = ("/accounts/", "/admin/")
logger = logging.getLogger(__name__)


class AccountPages:
    """Follows signing in and out, on the pages where they can happen. Public pages never touch the session."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not request.path.startswith(_PRIVATE):
            return self.get_response(request)
        was_signed_in = request.user.is_authenticated
        response = self.get_response(request)
        if isinstance(request.user, User):
            cookies.name_account(response, request.user)
        elif was_signed_in or _is_signing_out(request):
            cookies.forget_account(response)
        if response.get("Location", "").startswith("/") and not response["Location"].startswith(_PRIVATE):
            list(get_messages(request))  # Public pages show no messages, so these would turn up stale much later.
        if response.status_code == 429:
            response.headers.setdefault("Retry-After", "60")
        add_never_cache_headers(response)
        return response

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, MailDown):
            detail = "Our mail server is not answering. Try again in a few minutes. You can play on meanwhile."
            return errors.explain(request, 503, "mail_down", "We could not send the email", detail)
        if isinstance(exception, RequestException):
            logger.error("An OpenID provider failed: %s", exception)
            detail = "The other site is not answering as it should. Try again later, or sign in by email."
            return errors.explain(request, 503, "provider_down", "That sign-in is out of reach", detail)
        if isinstance(exception, LastAdministrator):
            return errors.explain(request, 409, "last_administrator", "Nothing was deleted", str(exception))
        if isinstance(exception, IntegrityError) and request.method == "POST" and request.path.startswith("/accounts/"):
            return redirect(request.get_full_path())  # A second tap met the first. The page shows how things stand.
        return None


def _is_signing_out(request: HttpRequest) -> bool:
    """Cancelling a sign-in by code posts to the same address, and must leave an expired account's saves in view."""
    return request.method == "POST" and request.path.endswith("/logout/") and "cancel" not in request.POST
