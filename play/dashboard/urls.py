from django.contrib import admin
from django.urls import path

from frontend.limits import limited

from . import first_run

IN_NO_LANGUAGE = limited(
    path("admin/test-mail/", admin.site.admin_view(first_run.test_mail), name="test_mail"), lane="admin", rate="pages"
)
