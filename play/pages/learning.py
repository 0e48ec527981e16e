"""The rules, the lessons and the help page."""

from collections.abc import Iterable
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from play.lessons import BASICS, LESSONS, Exercise

from .public import page


@require_safe
def basics(request: HttpRequest) -> HttpResponse:
    description = "Learn the rules of Patches and Shikaku on five small boards."
    return page(request, "learn", "How to play", description, lessons=LESSONS, following=LESSONS[0], data=_data(BASICS))


@require_safe
def lesson(request: HttpRequest, slug: str) -> HttpResponse:
    for found, following in zip(LESSONS, [*LESSONS[1:], None], strict=True):
        if found.slug == slug:
            description = f"{found.summary} A lesson in solving Patches and Shikaku, with boards to try it on."
            context = {"lesson": found, "lessons": LESSONS, "following": following}
            return page(request, "learn", found.title, description, data=_data(found.exercises), **context)
    raise Http404("There is no such lesson.")


@require_safe
def help_page(request: HttpRequest) -> HttpResponse:
    return page(request, "help", "Help", "Answers on clues, the daily, difficulty, hints, streaks and what is stored.")


def _data(exercises: Iterable[Exercise]) -> dict[str, Any]:
    return {"boards": [exercise._asdict() for exercise in exercises]}
