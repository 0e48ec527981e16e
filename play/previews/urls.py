from django.urls import path

from frontend.limits import limited
from puzzles.collections import COLLECTIONS
from puzzles.games import GAMES

from . import pages

_routes = [
    path("previews/b/<str:code>.png", pages.by_code, name="board_preview"),
    path("previews/site.png", pages.site, name="site_preview"),
]
for game, traits in GAMES.items():
    _routes.append(
        path(
            f"previews/daily/{traits.path}<day:day>.png",
            pages.daily,
            {"game": game},
            name=traits.route("daily_preview"),
        )
    )
for name, its in COLLECTIONS.items():
    _routes.append(
        path(f"previews/{its.section}/<int:number>.png", pages.numbered, {"collection": name}, name=f"{name}_preview")
    )
PAGES = limited(*_routes, lane="previews", rate="previews")
