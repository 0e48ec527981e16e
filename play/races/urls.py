from django.urls import path

from frontend.limits import WORK_BODY, limited
from frontend.rates import UNCOUNTED

from . import api, group_api, pages

PAGES = [
    *limited(
        path("r/<str:code>/", pages.race, name="race"),
        path("r/", pages.race_code, name="race_code"),
        path("r/<str:code>/screen/", pages.race_screen, name="race_screen"),
        lane="usual",
        rate="pages",
    ),
]
API = [
    *limited(
        path("groups/races/", group_api.OpenRacesView.as_view(), name="open_races"),
        path("groups/<uuid:group_id>/race/", api.GroupRaceView.as_view(), name="group_race"),
        path("races/<str:code>/seat/", api.SeatView.as_view(), name="race_seat"),
        path("races/<str:code>/here/", api.HereView.as_view(), name="race_here"),
        path("races/<str:code>/join/", api.JoinView.as_view(), name="join_race"),
        path("races/<str:code>/leave/", api.LeaveView.as_view(), name="leave_race"),
        path("races/<str:code>/take-over/", api.TakeOverView.as_view(), name="take_over_race"),
        path("races/<str:code>/start/", api.StartView.as_view(), name="start_race"),
        path("races/<str:code>/end/", api.EndView.as_view(), name="end_race"),
        path("races/<str:code>/players/<int:seat_id>/remove/", api.RemoveView.as_view(), name="remove_racer"),
        path("races/<str:code>/board/", api.BoardView.as_view(), name="race_board"),
        path("races/<str:code>/results/", api.ResultsView.as_view(), name="race_results"),
        path("races/<str:code>/players/<int:seat_id>/restore/", api.RestoreView.as_view(), name="restore_racer"),
        path("races/<str:code>/players/<int:seat_id>/nickname/", api.RenameView.as_view(), name="rename_racer"),
        path("races/<str:code>/progress/", api.ProgressView.as_view(), name="race_progress"),
        path("races/<str:code>/lock/", api.LockView.as_view(), name="lock_race"),
        path("races/<str:code>/csv/", api.CsvView.as_view(), name="race_csv"),
        path("races/<str:code>/xlsx/", api.WorkbookView.as_view(), name="race_xlsx"),
        lane="usual",
        rate="general",
    ),
    *limited(path("races/<str:code>/", api.RaceView.as_view(), name="race"), lane="usual", rate=UNCOUNTED),
    *limited(
        path("races/<str:code>/answers/", api.AnswerView.as_view(), name="race_answers"),
        lane="usual",
        rate="general",
        body=WORK_BODY,
    ),
    *limited(
        path("races/", api.RacesView.as_view(), name="races"),
        path("races/<str:code>/rematch/", api.RematchView.as_view(), name="rematch"),
        lane="races",
        rate="general",
    ),
]
