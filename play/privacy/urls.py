from django.urls import path

from frontend.limits import limited

from . import pages

PAGES = limited(path("privacy/", pages.privacy, name="privacy"), lane="usual", rate="pages")
