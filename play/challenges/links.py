"""The result that a challenge link carries in its query. frontend/static/challenges/challenge.js writes it."""

import re
from typing import NamedTuple

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

_FIGURES = re.compile(r"(0|[1-9][0-9]{0,6})s(0|[1-9][0-9]{0,4})h(0|[1-9][0-9]{0,4})c")


class Challenge(NamedTuple):
    seconds: int
    hints: int
    checks: int

    @property
    def query(self) -> str:
        return f"?beat={self.seconds}s{self.hints}h{self.checks}c"

    @property
    def aids(self) -> str:
        hints = ngettext("%(count)s hint", "%(count)s hints", self.hints) % {"count": self.hints}
        checks = ngettext("%(count)s Check", "%(count)s Checks", self.checks) % {"count": self.checks}
        used = [words for words, count in ((hints, self.hints), (checks, self.checks)) if count]
        return " · ".join(used) or _("no hints")


def challenge_in(request: HttpRequest) -> Challenge | None:
    """None also for a damaged one, which the page's script explains."""
    match = _FIGURES.fullmatch(request.GET.get("beat", ""))
    return Challenge(*map(int, match.groups())) if match else None


def format_time(seconds: int) -> str:
    """Such as 1:05, as the timer shows it."""
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"
