"""Every cookie. They are set from this list, and the privacy page is drawn from it."""

from typing import Any, NamedTuple

from django.conf import settings
from django.utils.translation import gettext_lazy as _


class Cookie(NamedTuple):
    purpose: Any
    days: int | None
    """At most. None ends with the browser."""


_LONGEST = 400
"""The most that browsers allow. It is longer than a sign-in, so saves stay with the account when that expires."""
_SECRET = Cookie(_("Knows a guest, a pupil or a linked device again."), _LONGEST)
_WHOSE = Cookie(_("Tells the page whose boards to show, and in which language."), _LONGEST)
_CHANGE = Cookie(_("Tells the page that the player has changed, so that nobody sees another’s boards."), _LONGEST)
COOKIES = {
    settings.CSRF_COOKIE_NAME: Cookie(_("Protects forms from other sites."), None),
    settings.SESSION_COOKIE_NAME: Cookie(_("Keeps you signed in."), settings.SESSION_COOKIE_AGE // 86_400),
    "messages": Cookie(_("Carries a message to the next page."), None),
    **dict.fromkeys(("tatami_guest", "tatami_linked"), _SECRET),
    **dict.fromkeys(("tatami_account", "tatami_pupil", "tatami_language"), _WHOSE),
    **dict.fromkeys(("tatami_unasked", "tatami_left", "tatami_away", "tatami_deleted"), _CHANGE),
}


def seconds_of(name: str) -> int | None:
    days = COOKIES[name].days
    return days and days * 86_400
