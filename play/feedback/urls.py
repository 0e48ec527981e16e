from django.urls import path

from frontend.limits import CODE_BODY, limited

from . import api

API = [
    *limited(path("reports/", api.ReportView.as_view(), name="reports"), lane="usual", rate="report", body=CODE_BODY),
]
