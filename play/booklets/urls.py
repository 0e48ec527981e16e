from django.urls import path

from frontend.limits import MB, limited

from . import pages

PAGES = [
    *limited(path("booklet/", pages.booklet, name="booklet"), lane="documents", rate="documents"),
    *limited(
        path("booklet/sheets/", pages.booklet_sheets, name="booklet_sheets"),
        lane="documents",
        rate="documents",
        body=2 * MB,
    ),
]
