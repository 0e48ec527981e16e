from django.urls import path

from frontend.limits import limited

from . import api

API = limited(
    path("me/brought-streak/", api.BroughtView.as_view(), name="brought_streak"), lane="usual", rate="general"
)
