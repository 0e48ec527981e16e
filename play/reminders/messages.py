"""Who still needs reminding, and what they are told."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date, datetime
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db.models import Exists, OuterRef
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from play.groups.turnout import solvers_beside
from play.saves.models import Solve
from puzzles.days import own_day
from puzzles.games import traits_of
from puzzles.models import Daily

from .models import Reminder


def heeded(batch: list[Reminder]) -> set[int]:
    """Those whose player has solved a daily since the last one was sent."""
    solves = Solve.objects.filter(player=OuterRef("player"), daily_date__isnull=False, finished__gte=OuterRef("sent"))
    waiting = Reminder.objects.filter(pk__in=[each.pk for each in batch if each.unheeded])
    return set(waiting.filter(Exists(solves)).values_list("pk", flat=True))


def for_unsolved(batch: list[Reminder], now: datetime) -> Iterator[tuple[Reminder, dict[str, str]]]:
    by_daily: dict[tuple[str, date], list[Reminder]] = defaultdict(list)
    for each in batch:
        by_daily[each.game, own_day(now, ZoneInfo(each.zone))].append(each)
    for (game, day), alike in by_daily.items():
        digest = Daily.objects.filter(game=game, date=day).values_list("board__digest", flat=True).first() or ""
        players = [each.player_id for each in alike]
        solved = set(Solve.objects.filter(player__in=players, digest=digest).values_list("player", flat=True))
        fellows, worded = solvers_beside(players, digest), {}
        for each in alike:
            if each.player_id not in solved:
                if (key := (each.language, fellows.get(each.player_id, 0))) not in worded:
                    worded[key] = _message(game, *key)
                yield each, worded[key]


def _message(game: str, language: str, fellows: int) -> dict[str, str]:
    traits = traits_of(game)
    with translation.override(language):
        body = _("Today’s %(game)s is waiting.") % {"game": traits.name}
        if fellows:
            words = ngettext("%(count)s in your group has played.", "%(count)s in your group have played.", fellows)
            body = f"{body} {words % {'count': fellows}}"
        return {"title": settings.SITE_NAME, "body": body, "url": reverse(traits.route("today")), "lang": language}
