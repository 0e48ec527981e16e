from django.urls import path

from frontend.limits import MB, limited

from . import api

API = [
    *limited(path("sync/", api.SyncView.as_view(), name="sync"), lane="usual", rate="general", body=2 * MB),
]
