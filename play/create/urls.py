from django.urls import path

from frontend.limits import CODE_BODY, MB, limited

from . import analysis, api, pages

PAGES = [
    *limited(
        path("create/", pages.create, name="create"),
        path("create/shared/", pages.shared, name="shared_picture"),
        path("my-boards/", pages.my_boards, name="my_boards"),
        lane="usual",
        rate="pages",
    ),
]
API = [
    *limited(
        path("my-boards/sync/", api.OwnBoardsView.as_view(), name="own_boards"),
        lane="usual",
        rate="general",
        body=2 * MB,
    ),
    *limited(
        path("analyse/", analysis.AnalyseView.as_view(), name="analyse"),
        lane="analysis",
        rate="general",
        body=26 * MB,  # A picture of 20 MB, in base64.
    ),
    *limited(
        path("my-boards/offers/", api.OffersView.as_view(), name="offers"), lane="offers", rate="report", body=CODE_BODY
    ),
]
