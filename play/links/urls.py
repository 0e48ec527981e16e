from django.urls import path

from frontend.limits import limited

from . import pages

PAGES = [
    *limited(path("b/<str:code>/", pages.by_code, name="board"), lane="links", rate="links"),
]
