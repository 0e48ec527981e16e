from django.urls import path

from frontend.limits import limited
from puzzles.games import GAMES

from . import pages

_routes = [path("previews/b/<str:code>.png", pages.by_code, name="board_preview")]
for game, traits in GAMES.items():
    daily, numbered = f"previews/daily/{traits.path}<day:day>.png", f"previews/{traits.section}/<int:number>.png"
    _routes += [
        path(daily, pages.daily, {"game": game}, name=traits.route("daily_preview")),
        path(numbered, pages.numbered, {"collection": traits.collection}, name=f"{traits.collection}_preview"),
    ]
PAGES = limited(*_routes, lane="previews", rate="previews")
