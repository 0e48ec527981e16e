from django.urls import path

from frontend.limits import limited

from . import pages

PAGES = [
    *limited(
        path("in-progress/", pages.in_progress, name="in_progress"),
        path("boards/", pages.boards, name="boards"),
        path("friends/", pages.friends, name="friends"),
        lane="usual",
        rate="pages",
    ),
]
