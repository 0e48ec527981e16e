"""Cookies that tell the page's scripts whose saves to show, and in what language. They prove nothing."""

import uuid

from django.conf import settings
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from .models import User

_ACCOUNT, _DELETED, _UNASKED = "tatami_account", "tatami_deleted", "tatami_unasked"
_LANGUAGE = "tatami_language"
KEPT_SECONDS = 400 * 86_400  # Longer than a sign-in, so that saves stay with the account when that expires.


def name_account(request: HttpRequest, response: HttpResponseBase, user: User) -> None:
    _set(response, _ACCOUNT, str(user.uuid), _seconds_for(request))
    _set(response, _LANGUAGE, user.language, _seconds_for(request))


def ask_about_guest(request: HttpRequest, response: HttpResponseBase, user: User) -> None:
    """Have the next page ask whether what a guest played here is this player's. The page drops it at the answer."""
    _set(response, _UNASKED, str(user.uuid), _seconds_for(request))


def forget_account(response: HttpResponseBase) -> None:
    for name in (_ACCOUNT, _LANGUAGE, _UNASKED):
        response.delete_cookie(name, samesite="Lax")


def name_deleted(response: HttpResponseBase, user: User) -> None:
    _set(response, _DELETED, str(user.uuid))


def named_account(request: HttpRequest) -> uuid.UUID | None:
    try:
        return uuid.UUID(request.COOKIES.get(_ACCOUNT, ""))
    except ValueError:
        return None


def _seconds_for(request: HttpRequest) -> int | None:
    """A sign-in that ends with the browser must not leave its boards on show to the next person."""
    return None if request.session.get_expire_at_browser_close() else KEPT_SECONDS


def _set(response: HttpResponseBase, name: str, value: str, seconds: int | None = KEPT_SECONDS) -> None:
    response.set_cookie(name, value, seconds, samesite="Lax", secure=settings.HTTPS)
