from django.contrib import admin
from django.urls import include, path

from accounts import urls as accounts
from frontend import errors, prefixes, script_words
from frontend.limits import KB, limited
from play import urls as play

from . import metrics

urlpatterns = [
    path("api/v1/", include((play.api, "api"))),  # First, since it is asked for most.
    prefixes.in_each_language(path("", include(play.pages)), path("accounts/", include(accounts))),
    path("", include(play.in_no_language)),
    path("accounts/", include(accounts.in_no_language)),
    *limited(path("admin/", admin.site.urls), lane="admin", rate="pages", body=256 * KB),
    *limited(path("metrics", metrics.expose, name="metrics"), lane="usual", rate="pages"),
    *limited(
        path("static/words/<slug:language>/<path:page>.<slug:digest>.js", script_words.serve, name="script_words"),
        path("static/<slug:release>/<path:name>", errors.earlier_release, name="earlier_release"),
        lane="files",
        rate="pages",
    ),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
