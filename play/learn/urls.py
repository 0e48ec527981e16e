from django.urls import path

from frontend.limits import limited

from . import pages

PAGES = [
    *limited(
        path("help/", pages.help_page, name="help"),
        path("learn/", pages.basics, name="learn"),
        path("learn/factor-pairs/", pages.factor_pairs, name="factor_pairs"),
        path("learn/<slug:slug>/", pages.lesson, name="lesson"),
        lane="usual",
        rate="pages",
    ),
]
