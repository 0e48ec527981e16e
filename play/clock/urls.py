from django.urls import path

from frontend.limits import WORK_BODY, limited

from . import api, pages

PAGES = [
    *limited(path("clock/", pages.clock, name="clock"), lane="usual", rate="pages"),
]
API = [
    *limited(
        path("clock/records/", api.RecordsView.as_view(), name="records"),
        path("clock/runs/<uuid:run_id>/", api.RunView.as_view(), name="run"),
        path("clock/runs/<uuid:run_id>/end/", api.EndView.as_view(), name="end_run"),
        lane="usual",
        rate="general",
    ),
    *limited(
        path("clock/runs/<uuid:run_id>/answers/", api.AnswerView.as_view(), name="answers"),
        lane="usual",
        rate="general",
        body=WORK_BODY,
    ),
    *limited(path("clock/runs/", api.StartView.as_view(), name="runs"), lane="usual", rate="deal"),
]
