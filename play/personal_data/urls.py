from django.urls import path

from frontend.limits import limited

from . import api, download

PAGES = [
    *limited(path("accounts/data/", download.own_data, name="own_data"), lane="documents", rate="documents"),
]
API = [
    *limited(
        path("me/guest-progress/", api.GuestProgressView.as_view(), name="guest_progress"), lane="usual", rate="general"
    ),
]
