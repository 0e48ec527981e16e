from django.urls import path

from frontend.limits import limited

from . import pages

PAGES = [
    *limited(path("stats/", pages.stats, name="stats"), lane="usual", rate="pages"),
]
