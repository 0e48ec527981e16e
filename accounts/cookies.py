"""Cookies that tell the page's scripts whose saves to show. They hold an id, and prove nothing."""

from django.conf import settings
from django.http.response import HttpResponseBase

from .models import User

_ACCOUNT, _DELETED = "tatami_account", "tatami_deleted"
_KEPT_SECONDS = 400 * 86_400  # Longer than a sign-in, so that saves stay with the account when that expires.


def name_account(response: HttpResponseBase, user: User) -> None:
    _set(response, _ACCOUNT, user)


def forget_account(response: HttpResponseBase) -> None:
    response.delete_cookie(_ACCOUNT, samesite="Lax")


def name_deleted(response: HttpResponseBase, user: User) -> None:
    _set(response, _DELETED, user)


def _set(response: HttpResponseBase, name: str, user: User) -> None:
    response.set_cookie(name, str(user.uuid), _KEPT_SECONDS, samesite="Lax", secure=settings.HTTPS)
