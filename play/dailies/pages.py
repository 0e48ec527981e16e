"""The pages of each game's daily, and its archive."""

from datetime import date, timedelta
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from frontend import dates
from play.caching import remembered
from play.pages import labels
from play.pages.busy import or_busy
from play.pages.public import page
from play.pages.table import another, long_title_of, origin_of, table_page, titled
from puzzles import dailies
from puzzles.engine.board import Game
from puzzles.engine.code import decode
from puzzles.games import GAMES, MAIN_DAILY
from puzzles.models import Daily

from . import switch


@require_safe
def archive(request: HttpRequest, game: Game) -> HttpResponse:
    title, description = str(GAMES[game].archive), str(GAMES[game].about_archive)
    data = {"game": game, "launch": dailies.first_day(game), "last": dailies.today()}
    return page(
        request, "dailies/archive.html", title, description, section="daily", games=switch.to_archives(game), data=data
    )


@remembered
def today(request: HttpRequest, game: Game) -> HttpResponse:
    return daily(request, game=game)


@require_safe
@or_busy
def daily(request: HttpRequest, game: Game, day: date | None = None) -> HttpResponse:
    if found := dailies.released(day or dailies.today(), game=game, as_of=dailies.today()):
        return daily_page(request, found, is_front=not day)
    if (day or dailies.today()) < (first := dailies.first_day(game)):
        raise Http404(GAMES[game].dailies_begin % {"date": dates.full_date(first)})
    raise Http404(_("That daily is not out yet."))


def daily_page(request: HttpRequest, daily: Daily, *, is_front: bool = False) -> HttpResponse:
    """A front page carries the day before too, since the script may open on that."""
    page = _parts(daily, is_today=daily.date == dailies.today())
    before = Daily.objects.select_related("board").filter(game=daily.game, date=daily.date - timedelta(1))
    if is_front and (earlier := before.first()):
        parts = _parts(earlier, is_today=True)
        table = render_to_string(
            "play/table.html", parts | {"frame": "dailies/table_alone.html", "title": parts["name"]}
        )
        title = long_title_of(parts["data"].get("title"), parts["name"], str(labels.GAMES[parts["board"].game]))
        page["data"]["before"] = parts["data"] | {"name": parts["name"], "long_title": title}
        page |= {"day_before": table, "setter_before": parts["setter"]}
    return table_page(request, **page, is_front=is_front)


def _parts(daily: Daily, *, is_today: bool) -> dict[str, Any]:
    day, stored, game = daily.date, daily.board, Game(daily.game)
    board, traits = decode(stored.code), GAMES[game]
    data = origin_of(stored, "daily", reverse(traits.route("daily"), args=[day]))
    data |= {traits.key("date"): day, "is_today": is_today, "launch": dailies.first_day(game)}
    number, difficulty = {"number": daily.number}, labels.DIFFICULTIES[stored.difficulty]
    subtitle = _("%(weekday)s %(day)s · %(size)s · %(difficulty)s") % {
        "weekday": dates.weekday(day),
        "day": dates.day_and_month(day),
        "size": stored.size,
        "difficulty": difficulty,
    }
    archive = reverse(traits.route("archive"))
    onward = another(board, stored.difficulty) if is_today else {"next_url": archive, "next_label": _("Archive")}
    cover = {
        "game": game,
        "number": GAMES[MAIN_DAILY].numbered_daily % number,  # The switch above it names the game.
        "when": dates.full_weekday(day) if is_today and stored.title else dates.day_and_month(day),
        "title": stored.title or capfirst(dates.full_weekday(day)),
        "difficulty": difficulty,
        "archive": archive,
    }
    heading = titled(stored, str(cover["number"]), stored.size, str(difficulty)) or {"heading": cover["number"]}
    return {
        "name": traits.numbered_daily % number,
        "subtitle": subtitle,
        "board": board,
        "data": data,
        "picture": reverse(traits.route("daily_preview"), args=[day]),
        "section": "daily",
        "cover": cover,
        "setter": stored.setter,
        "games": switch.to_dailies(game, dailies.today() if is_today else day),
        **heading,
        **onward,
    }
