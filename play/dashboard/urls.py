from django.contrib import admin
from django.urls import path

from frontend.limits import limited

from . import api, first_run

API = limited(path("first-plays/", api.FirstPlaysView.as_view(), name="first_plays"), lane="usual", rate="general")
IN_NO_LANGUAGE = limited(
    path("admin/test-mail/", admin.site.admin_view(first_run.test_mail), name="test_mail"), lane="admin", rate="pages"
)
