"""The guest who played in a browser. After a sign-in their runs and seats wait for the player to say whose they are."""

import uuid
from typing import Any

from django.conf import settings
from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from . import cookies

_IN_SESSION, _COOKIE, _IS_NEW_SIGN_IN = "guest", "tatami_guest", "tatami.is_new_sign_in"


def guest_of(request: HttpRequest) -> uuid.UUID | None:
    """Return the id under which this browser's guest has their runs and seats."""
    guest = request.session.get(_IN_SESSION) or request.get_signed_cookie(_COOKIE, None)
    return uuid.UUID(guest) if guest else None


def enrol(request: HttpRequest, guest: uuid.UUID) -> None:
    if not guest_of(request):
        request.session[_IN_SESSION] = str(guest)


def keep(response: HttpResponseBase, guest: uuid.UUID) -> None:
    """A sign-in takes the session over, and may end it with the browser. The guest must outlast that."""
    response.set_signed_cookie(
        _COOKIE, str(guest), max_age=cookies.KEPT_SECONDS, httponly=True, samesite="Lax", secure=settings.HTTPS
    )


def forget(request: HttpRequest, response: HttpResponseBase) -> None:
    request.session.pop(_IN_SESSION, None)
    response.delete_cookie(_COOKIE, samesite="Lax")


def is_new_sign_in(request: HttpRequest) -> bool:
    return _IS_NEW_SIGN_IN in request.META


@receiver(user_logged_in)
def _note_sign_in(request: HttpRequest, **signal: Any) -> None:
    request.META[_IS_NEW_SIGN_IN] = True
