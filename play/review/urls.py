from django.urls import path

from frontend.limits import MB, WORK_BODY, limited

from . import api, pages

PAGES = [
    *limited(path("review/", pages.review, name="review"), lane="usual", rate="pages"),
]
API = [
    *limited(
        path("review/", api.ReviewView.as_view(), name="review"), lane="reviews", rate="solver", body=MB + WORK_BODY
    ),
]
