"""The rules and the lessons."""

from collections.abc import Iterable
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from play.lessons import BASICS, LESSONS, Exercise

from .public import page


@require_safe
def basics(request: HttpRequest) -> HttpResponse:
    return page(request, "learn", "How to play", lessons=LESSONS, following=LESSONS[0], data=_data(BASICS))


@require_safe
def lesson(request: HttpRequest, slug: str) -> HttpResponse:
    for found, following in zip(LESSONS, [*LESSONS[1:], None], strict=True):
        if found.slug == slug:
            context = {
                "lesson": found,
                "lessons": LESSONS,
                "following": following,
                "description": found.summary,
            }
            return page(request, "learn", found.title, data=_data(found.exercises), **context)
    raise Http404("There is no such lesson.")


def _data(exercises: Iterable[Exercise]) -> dict[str, Any]:
    return {"boards": [exercise._asdict() for exercise in exercises]}
