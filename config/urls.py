from django.contrib import admin
from django.urls import include, path

from frontend import errors, script_words

from . import metrics

urlpatterns = [
    path("", include("play.urls")),
    path("api/v1/", include("play.api.urls")),
    path("accounts/", include("accounts.urls")),
    path("admin/", admin.site.urls),
    path("metrics", metrics.expose, name="metrics"),
    path("static/words/<slug:language>.<slug:digest>.js", script_words.serve, name="script_words"),
    path("static/<slug:release>/<path:name>", errors.earlier_release, name="earlier_release"),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
