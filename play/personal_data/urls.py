from django.urls import path

from frontend.limits import limited

from . import download

PAGES = [
    *limited(path("accounts/data/", download.own_data, name="own_data"), lane="documents", rate="documents"),
]
