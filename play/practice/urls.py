from django.urls import path

from frontend.limits import limited

from . import api, pages

PAGES = [
    *limited(path("practice/", pages.practice, name="practice"), lane="usual", rate="pages"),
]
API = [
    *limited(path("practice/", api.PracticeView.as_view(), name="practice"), lane="practice", rate="solver"),
    *limited(
        path("me/practice-levels/", api.LevelsView.as_view(), name="practice_levels"), lane="usual", rate="general"
    ),
]
