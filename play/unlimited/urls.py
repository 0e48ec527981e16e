from django.urls import path

from frontend.limits import limited

from . import api, pages

PAGES = [
    *limited(path("unlimited/", pages.unlimited, name="unlimited"), lane="usual", rate="pages"),
]
API = [
    *limited(path("unlimited/", api.UnlimitedView.as_view(), name="unlimited"), lane="deals", rate="deal"),
    *limited(path("spares/", api.SpareView.as_view(), name="spares"), lane="offline", rate="offline"),
]
