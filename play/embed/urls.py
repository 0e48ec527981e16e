from django.contrib import admin
from django.urls import path

from frontend.limits import WORK_BODY, limited

from . import api, pages

PAGES = limited(path("embed/", pages.embed, name="embed"), lane="usual", rate="pages")
IN_NO_LANGUAGE = [
    *limited(path("embed.js", pages.sizer, name="embed_sizer"), lane="usual", rate="pages"),
    *limited(
        path("admin/embed/", admin.site.admin_view(pages.snippet), name="embed_snippet"), lane="admin", rate="pages"
    ),
]
API = [
    *limited(
        path("embed/hint/", api.HintView.as_view(), name="embed_hint"),
        path("embed/check/", api.CheckView.as_view(), name="embed_check"),
        lane="hints",
        rate="solver",
        body=WORK_BODY,
    ),
    *limited(path("embed/plays/", api.PlaysView.as_view(), name="embed_plays"), lane="usual", rate="general"),
]
