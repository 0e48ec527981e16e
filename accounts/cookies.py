"""Cookies that tell the page's scripts whose saves to show, and in what language. Those prove nothing."""

import secrets
import uuid
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from .cookie_list import seconds_of
from .models import Player, User

_ACCOUNT, _DELETED, _UNASKED = "tatami_account", "tatami_deleted", "tatami_unasked"
_LANGUAGE, _LEFT, _PUPIL = "tatami_language", "tatami_left", "tatami_pupil"
AWAY = "tatami_away"
"""A page sets it to the id of a pupil who has left, since that must work with no network."""
GUEST_SPACE = "guest"


class Leaving(NamedTuple):
    """A player has left a browser's space. What is there goes to the heir, or with none is erased."""

    space: str
    heir: uuid.UUID | None


def name_account(request: HttpRequest, response: HttpResponseBase, user: User, player: Player) -> None:
    _set(response, _ACCOUNT, str(player.uuid), _lasts(request))
    _set(response, _LANGUAGE, user.language, _lasts(request))
    if _PUPIL in request.COOKIES:
        response.delete_cookie(_PUPIL, samesite="Lax")


def name_linked(response: HttpResponseBase, player: Player) -> None:
    _set(response, _ACCOUNT, str(player.uuid))
    response.delete_cookie(AWAY, samesite="Lax")
    if player.is_pupil:
        _set(response, _PUPIL, "1")


def ask_about_guest(request: HttpRequest, response: HttpResponseBase, player: Player) -> None:
    """Have the next page ask whether what a guest played here is this player's. The page drops it at the answer."""
    _set(response, _UNASKED, str(player.uuid), _lasts(request))


def forget_account(response: HttpResponseBase) -> None:
    for name in (_ACCOUNT, _LANGUAGE, _UNASKED, _PUPIL):
        response.delete_cookie(name, samesite="Lax")


def name_deleted(response: HttpResponseBase, player: uuid.UUID) -> None:
    _set(response, _DELETED, str(player))


def tell_left(response: HttpResponseBase, left: Leaving) -> None:
    """The last part tells one leaving from the next."""
    _set(response, _LEFT, f"{left.space}.{left.heir or ''}.{secrets.token_hex(4)}")


def set_secret(response: HttpResponseBase, name: str, token: str | None) -> None:
    """Safari erases what scripts have stored after a week away, but leaves these."""
    if token:
        response.set_cookie(name, token, seconds_of(name), httponly=True, samesite="Lax", secure=settings.HTTPS)
    else:
        response.delete_cookie(name, samesite="Lax")


def named_player(request: HttpRequest) -> uuid.UUID | None:
    try:
        return uuid.UUID(request.COOKIES.get(_ACCOUNT, ""))
    except ValueError:
        return None


def named_after(request: HttpRequest, response: HttpResponseBase) -> str:
    return response.cookies[_ACCOUNT].value if _ACCOUNT in response.cookies else request.COOKIES.get(_ACCOUNT, "")


def _lasts(request: HttpRequest) -> bool:
    """A sign-in that ends with the browser must not leave its boards on show to the next person."""
    return not request.session.get_expire_at_browser_close()


def _set(response: HttpResponseBase, name: str, value: str, lasts: bool = True) -> None:
    seconds = seconds_of(name)
    response.set_cookie(name, value, seconds if lasts else None, samesite="Lax", secure=settings.HTTPS)
