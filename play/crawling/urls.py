from django.urls import path

from frontend.limits import limited

from . import pages

IN_NO_LANGUAGE = [
    *limited(path("robots.txt", pages.robots, name="robots"), lane="usual", rate="pages"),
    *limited(path("sitemap.xml", pages.sitemap, name="sitemap"), lane="documents", rate="documents"),
]
