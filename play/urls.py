from django.urls import path

from puzzles.models import Collection

from . import converters, download  # noqa: F401 - converters registers <day:>
from .pages import boards, booklet, browsing, crawling, installing, learning

urlpatterns = [
    path("", boards.daily),
    path("daily/<day:day>/", boards.daily),
    path("archive/", browsing.archive),
    path("catalog/", browsing.collection, {"collection": Collection.CATALOG}),
    path("catalog/<int:number>/", boards.numbered, {"collection": Collection.CATALOG}),
    path("shikaku/", browsing.collection, {"collection": Collection.LIBRARY}),
    path("shikaku/<int:number>/", boards.numbered, {"collection": Collection.LIBRARY}),
    path("b/<str:code>/", boards.by_code),
    path("unlimited/", browsing.unlimited),
    path("clock/", browsing.clock),
    path("stats/", browsing.stats),
    path("help/", learning.help_page),
    path("learn/", learning.basics),
    path("learn/<slug:slug>/", learning.lesson),
    path("create/", browsing.create),
    path("booklet/", booklet.booklet),
    path("offline/", installing.offline),
    path("favicon.ico", installing.favicon),
    path("manifest.webmanifest", installing.manifest),
    path("service-worker.js", installing.service_worker),
    path("robots.txt", crawling.robots),
    path("sitemap.xml", crawling.sitemap),
    path("accounts/data/", download.own_data, name="own_data"),
]
