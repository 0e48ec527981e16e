"""Cookies that tell the page's scripts whose saves to show, and in what language. They prove nothing."""

import uuid

from django.conf import settings
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from .models import User

_ACCOUNT, _DELETED, _GUEST_STAYS = "tatami_account", "tatami_deleted", "tatami_guest_stays"
_LANGUAGE = "tatami_language"
KEPT_SECONDS = 400 * 86_400  # Longer than a sign-in, so that saves stay with the account when that expires.


def name_account(response: HttpResponseBase, user: User) -> None:
    _set(response, _ACCOUNT, str(user.uuid))
    _set(response, _LANGUAGE, user.language)


def forget_account(response: HttpResponseBase) -> None:
    for name in (_ACCOUNT, _LANGUAGE):
        response.delete_cookie(name, samesite="Lax")


def name_deleted(response: HttpResponseBase, user: User) -> None:
    _set(response, _DELETED, str(user.uuid))


def named_account(request: HttpRequest) -> uuid.UUID | None:
    try:
        return uuid.UUID(request.COOKIES.get(_ACCOUNT, ""))
    except ValueError:
        return None


def guest_stays(request: HttpRequest) -> bool:
    """The sign-in page sets this one, when the player declines the guest's progress."""
    return _GUEST_STAYS in request.COOKIES


def _set(response: HttpResponseBase, name: str, value: str) -> None:
    response.set_cookie(name, value, KEPT_SECONDS, samesite="Lax", secure=settings.HTTPS)
