"""What a sign-in remembers, and how long it lasts."""

from datetime import date
from typing import Any

from django.contrib.auth import logout
from django.contrib.auth.signals import user_logged_in
from django.contrib.sessions.backends.base import SessionBase
from django.dispatch import receiver
from django.http import HttpRequest

from . import cookies

GUEST = "guest"
"""The id under which a guest's runs and seats in races are stored."""
_GUEST_STAYS, _RENEWED, _NEWS = "guest_stays", "renewed", "tatami.has_news"


def renew(session: SessionBase, today: date) -> None:
    """Count the year from today. A session is written, with a new expiry, only when it changes."""
    if session.get(_RENEWED) != today.isoformat():
        session[_RENEWED] = today.isoformat()


def take_guest(session: SessionBase) -> str | None:
    """Hand over the guest who played here before the sign-in, unless the player declined."""
    return None if session.get(_GUEST_STAYS) else session.pop(GUEST, None)


def end(request: HttpRequest) -> None:
    guest = request.session.get(GUEST) if request.session.get(_GUEST_STAYS) else None
    logout(request)
    if guest:
        request.session[GUEST] = guest


def note_news(request: HttpRequest) -> None:
    """The sign-in that this request completes has a message that the player must see."""
    request.META[_NEWS] = True


def has_news(request: HttpRequest) -> bool:
    return _NEWS in request.META


@receiver(user_logged_in)
def _note_choice(request: HttpRequest, **signal: Any) -> None:
    request.session[_GUEST_STAYS] = cookies.guest_stays(request)
