"""The rules, the lessons and the help page."""

from collections.abc import Sequence
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from play.pages.public import page
from puzzles.engine.code import decode

from .lessons import BASICS, LESSONS, Exercise


@require_safe
def basics(request: HttpRequest) -> HttpResponse:
    lessons = [lesson.translated() for lesson in LESSONS]
    boards = _boards([exercise.translated() for exercise in BASICS])
    description = _("Learn the rules of Patches and Shikaku on five small boards.")
    return page(request, "learn/learn.html", _("How to play"), description, lessons=lessons, **boards)


@require_safe
def factor_pairs(request: HttpRequest) -> HttpResponse:
    lessons = [lesson.translated() for lesson in LESSONS]
    description = _("Find every rectangle of 12 cells, and see why 7 has only a strip.")
    return page(request, "learn/factor_pairs.html", _("Factor pairs"), description, lessons=lessons)


@require_safe
def lesson(request: HttpRequest, slug: str) -> HttpResponse:
    lessons = [lesson.translated() for lesson in LESSONS]
    for found, following in zip(lessons, [*lessons[1:], None], strict=True):
        if found.slug == slug:
            description = _("%(summary)s A lesson in solving Patches and Shikaku, with boards to try it on.")
            description %= {"summary": found.summary}
            context = {"lesson": found, "lessons": lessons, "following": following}
            return page(request, "learn/learn.html", found.title, description, **_boards(found.exercises), **context)
    raise Http404(_("There is no such lesson."))


@require_safe
def help_page(request: HttpRequest) -> HttpResponse:
    return page(
        request,
        "learn/help.html",
        _("Help"),
        _("Answers on clues, the daily, difficulty, hints, streaks and what is stored."),
    )


def _boards(exercises: Sequence[Exercise]) -> dict[str, Any]:
    """The page leaves room for the first, so that nothing moves when it is drawn."""
    return {"board": decode(exercises[0].code), "data": {"boards": [exercise._asdict() for exercise in exercises]}}
