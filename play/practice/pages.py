"""The practice page."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.http import require_safe

from play.learn.lessons import LESSONS
from play.pages.public import page
from puzzles.engine.board import Game
from puzzles.practice.positions import LEVELS, TECHNIQUES


@require_safe
def practice(request: HttpRequest) -> HttpResponse:
    techniques = techniques_on_offer()
    description = _("Practise one Patches or Shikaku technique at a time, on positions that get harder as you succeed.")
    data = {"techniques": techniques, "levels": len(LEVELS)}
    return page(
        request, "practice/practice.html", pgettext("page", "Practice"), description, techniques=techniques, data=data
    )


def techniques_on_offer() -> list[dict[str, Any]]:
    """Return the techniques that can be practised, the easiest first, as their lessons name them."""
    return [
        {
            "name": lesson.technique,
            "title": lesson.title,
            "summary": lesson.translated().summary,
            "slug": lesson.slug,
            "games": [game for game in Game if lesson.technique in TECHNIQUES[game]],
        }
        for lesson in LESSONS
    ]
