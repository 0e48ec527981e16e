from django.urls import path

from frontend.limits import MB, limited
from puzzles.engine.board import Game
from puzzles.models import Collection

from . import converters  # noqa: F401 - registers <day:>
from .pages import (
    boards,
    booklet,
    browsing,
    crawling,
    groups,
    hubs,
    installing,
    kit,
    learning,
    practice,
    previews,
    races,
)
from .personal_data import download

urlpatterns = [
    *limited(
        path("", boards.today, name="today"),
        path("daily/<day:day>/", boards.daily, name="daily"),
        path("archive/", browsing.archive, name="archive"),
        path("daily/shikaku/", boards.today, {"game": Game.SHIKAKU}, name="shikaku_today"),
        path("daily/shikaku/<day:day>/", boards.daily, {"game": Game.SHIKAKU}, name="shikaku_daily"),
        path("archive/shikaku/", browsing.archive, {"game": Game.SHIKAKU}, name="shikaku_archive"),
        path("catalog/", browsing.collection, {"collection": Collection.CATALOG}, name="catalog"),
        path("catalog/<int:number>/", boards.numbered, {"collection": Collection.CATALOG}, name="catalog_board"),
        path("shikaku/", browsing.collection, {"collection": Collection.LIBRARY}, name="library"),
        path("shikaku/<int:number>/", boards.numbered, {"collection": Collection.LIBRARY}, name="library_board"),
        path("in-progress/", browsing.in_progress, name="in_progress"),
        path("unlimited/", browsing.unlimited, name="unlimited"),
        path("clock/", browsing.clock, name="clock"),
        path("stats/", browsing.stats, name="stats"),
        path("review/", browsing.review, name="review"),
        path("boards/", hubs.boards, name="boards"),
        path("friends/", hubs.friends, name="friends"),
        path("friends/<uuid:group_id>/", groups.group, name="group"),
        path("you/", hubs.you, name="you"),
        path("r/<str:code>/", races.race, name="race"),
        path("r/", races.race_code, name="race_code"),
        path("r/<str:code>/screen/", races.race_screen, name="race_screen"),
        path("help/", learning.help_page, name="help"),
        path("learn/", learning.basics, name="learn"),
        path("learn/<slug:slug>/", learning.lesson, name="lesson"),
        path("practice/", practice.practice, name="practice"),
        path("create/", browsing.create, name="create"),
        path("my-boards/", browsing.my_boards, name="my_boards"),
        path("offline/", installing.offline, name="offline"),
        path("manifest.webmanifest", installing.manifest, name="manifest"),
        lane="usual",
        rate="pages",
    ),
    *limited(path("g/<str:invite>/", groups.invitation, name="invitation"), lane="usual", rate="invite"),
    *limited(
        path("offline/catalog/", boards.blank, {"collection": Collection.CATALOG}, name="catalog_blank"),
        path("offline/shikaku/", boards.blank, {"collection": Collection.LIBRARY}, name="library_blank"),
        path("offline/kit/", kit.kit, name="kit"),
        lane="lists",
        rate="lists",
    ),
    *limited(path("b/<str:code>/", boards.by_code, name="board"), lane="links", rate="links"),
    *limited(
        path("previews/daily/<day:day>.png", previews.daily, name="daily_preview"),
        path(
            "previews/daily/shikaku/<day:day>.png", previews.daily, {"game": Game.SHIKAKU}, name="shikaku_daily_preview"
        ),
        path(
            "previews/catalog/<int:number>.png",
            previews.numbered,
            {"collection": Collection.CATALOG},
            name="catalog_preview",
        ),
        path(
            "previews/shikaku/<int:number>.png",
            previews.numbered,
            {"collection": Collection.LIBRARY},
            name="library_preview",
        ),
        path("previews/b/<str:code>.png", previews.by_code, name="board_preview"),
        lane="previews",
        rate="previews",
    ),
    *limited(
        path("booklet/", booklet.booklet, name="booklet"),
        path("accounts/data/", download.own_data, name="own_data"),
        lane="documents",
        rate="documents",
    ),
    *limited(
        path("booklet/sheets/", booklet.booklet_sheets, name="booklet_sheets"),
        lane="documents",
        rate="documents",
        body=2 * MB,
    ),
]
# Each of the others has a twin for each language.
in_no_language = [
    *limited(
        path("favicon.ico", installing.favicon, name="favicon"),
        path("service-worker.js", installing.service_worker, name="service_worker"),
        path("robots.txt", crawling.robots, name="robots"),
        lane="usual",
        rate="pages",
    ),
    *limited(path("sitemap.xml", crawling.sitemap, name="sitemap"), lane="documents", rate="documents"),
]
