"""What a sign-in remembers, and how long it lasts."""

import time
from datetime import date
from typing import Any

from allauth.account.signals import authentication_step_completed
from django.conf import settings
from django.contrib.auth.signals import user_logged_in
from django.contrib.sessions.backends.base import SessionBase
from django.dispatch import receiver
from django.http import HttpRequest

from .models import User

_RENEWED, _STAYS, _PROVEN, _CODE, _NEWS = "renewed", "stays", "proven", "code_for", "tatami.has_news"
_IS_NEW, _ANSWERED = "tatami.is_new_sign_in", "tatami.has_answered"
_FRESH_SECONDS = 5 * 60


def renew(session: SessionBase, today: date) -> None:
    """Count the year from today. A session is written, with a new expiry, only when it changes."""
    if session.get(_RENEWED) != today.isoformat():
        session[_RENEWED] = today.isoformat()


def note_choice(request: HttpRequest) -> None:
    """The form that begins a sign-in says whether it is to stay. A code or a provider may come in between."""
    if request.POST.get("remember", "").lower() not in ("", "false", "0"):
        request.META[_STAYS] = request.session[_STAYS] = True
    else:
        request.session.pop(_STAYS, None)


def is_fresh(session: SessionBase) -> bool:
    """Say whether the player has only just signed in, or confirmed that it is them."""
    return bool(0 <= time.time() - session.get(_PROVEN, 0) < _FRESH_SECONDS)


def note_code(request: HttpRequest, user: User | None) -> None:
    request.session[_CODE] = user and [user.pk, user.stamp]


def is_code_current(request: HttpRequest) -> bool:
    account, stamp = request.session.get(_CODE) or (0, "")
    return any(user.stamp == stamp for user in User.objects.filter(pk=account))


def note_news(request: HttpRequest) -> None:
    """The sign-in that this request completes has a message that the player must see."""
    request.META[_NEWS] = True


def has_news(request: HttpRequest) -> bool:
    return _NEWS in request.META


def note_answer(request: HttpRequest) -> None:
    """The player has said already that the guest's progress is not theirs."""
    request.META[_ANSWERED] = True


def has_answered(request: HttpRequest) -> bool:
    return _ANSWERED in request.META


def is_new(request: HttpRequest) -> bool:
    return _IS_NEW in request.META


@receiver(user_logged_in)
def _begin(request: HttpRequest, **signal: Any) -> None:
    request.META[_IS_NEW] = True
    # Django empties a session that held an earlier sign-in, and the choice with it.
    stays = request.session.pop(_STAYS, False) or _STAYS in request.META
    request.session.set_expiry(settings.SESSION_COOKIE_AGE if stays else 0)
    request.session[_PROVEN] = time.time()


@receiver(authentication_step_completed)
def _note_proof(request: HttpRequest, reauthenticated: bool = False, **step: Any) -> None:
    if reauthenticated:
        request.session[_PROVEN] = time.time()
