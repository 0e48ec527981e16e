"""Cache headers for what is the same for everyone."""

from datetime import timedelta
from typing import TypeVar

from django.http.response import HttpResponseBase
from django.utils import timezone

from .streaks import release_of

R = TypeVar("R", bound=HttpResponseBase)

_SECONDS = 300  # Short, so that an editor's change and a new release show soon.


def for_everyone(response: R) -> R:
    """Let a CDN keep a response for a few minutes, and never past midnight."""
    now = timezone.now()
    to_midnight = release_of(now.date()) + timedelta(days=1) - now
    response["Cache-Control"] = f"public, max-age={min(_SECONDS, int(to_midnight.total_seconds()))}"
    return response
