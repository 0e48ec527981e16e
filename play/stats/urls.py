from django.urls import path

from frontend.limits import limited

from . import api, pages

PAGES = limited(
    path("you/", pages.you, name="you"), path("stats/", pages.stats, name="stats"), lane="usual", rate="pages"
)
API = limited(path("me/rating/", api.RatingView.as_view(), name="rating"), lane="usual", rate="general")
