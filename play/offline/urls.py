from django.urls import path

from frontend.limits import CODE_BODY, limited
from play.caching import remembered

from . import api, kit, pack, pages

_HOUR = 3600
PAGES = [
    *limited(
        path("offline/", pages.offline, name="offline"),
        path("manifest.webmanifest", pages.manifest, name="manifest"),
        lane="usual",
        rate="pages",
    ),
    *limited(
        path("offline/kit/", remembered(kit.kit), name="kit"),
        path("offline/pack/", remembered(pack.pack, _HOUR), name="pack"),
        path("offline/news/", remembered(pack.news), name="news"),
        lane="lists",
        rate="lists",
    ),
]
IN_NO_LANGUAGE = [
    *limited(
        path("favicon.ico", pages.favicon, name="favicon"),
        path("service-worker.js", remembered(pages.service_worker, _HOUR), name="service_worker"),
        lane="usual",
        rate="pages",
    ),
]
API = [
    *limited(
        path("walks/", api.WalksView.as_view(), name="walks"),
        lane="offline",
        rate="offline",
        body=api.MOST_BOARDS * CODE_BODY,
    ),
    *limited(
        path("offline-boards/", remembered(api.OfflineBoardsView.as_view()), name="offline_boards"),
        path("walks/first/", remembered(api.SharedWalksView.as_view(), _HOUR), name="first_walks"),
        path("walks/today/", remembered(api.SharedWalksView.as_view(is_today=True), _HOUR), name="todays_walks"),
        lane="offline",
        rate="pages",
    ),
]
