"""The page of Beat the Clock."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from play.pages import labels
from play.pages.public import page

from . import runs
from .models import Pace


@require_safe
def clock(request: HttpRequest) -> HttpResponse:
    description = _("Solve as many Patches or Shikaku puzzles as you can before the time runs out.")
    courses = {pace: _course(pace) for pace in Pace.values}
    return page(
        request,
        "clock/clock.html",
        _("Beat the Clock"),
        description,
        section="clock",
        courses=courses,
        games=labels.GAMES.items(),
    )


def _course(pace: str) -> dict[str, object]:
    waves = [wave._replace(difficulty=str(labels.DIFFICULTIES[wave.difficulty])) for wave in runs.waves(pace)]
    return {"seconds": runs.starting_time(pace).seconds, "waves": waves}
