from django.urls import path

from frontend.limits import limited
from frontend.rates import UNCOUNTED
from play.caching import remembered
from puzzles.games import GAMES

from . import api, pages

PAGES, API = [], []
for game, traits in GAMES.items():
    daily, chosen = f"daily/{traits.path}", {"game": game}
    PAGES += limited(
        path("" if traits.is_main_daily else daily, pages.today, chosen, name=traits.route("today")),
        path(f"{daily}<day:day>/", pages.daily, chosen, name=traits.route("daily")),
        path(f"archive/{traits.path}", pages.archive, chosen, name=traits.route("archive")),
        lane="usual",
        rate="pages",
    )
    API += limited(
        path(f"{daily}today/", remembered(api.TodayView.as_view(game=game)), name=traits.route("today")),
        path(f"{daily}<day:day>/", api.DailyView.as_view(game=game), name=traits.route("daily")),
        lane="usual",
        rate=UNCOUNTED,
    )
    times = remembered(api.TimesView.as_view(game=game), seconds=10)
    API += limited(
        path(f"{daily}<day:day>/times/", times, name=traits.route("daily_times")), lane="usual", rate="pages"
    )
