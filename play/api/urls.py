from django.urls import path

from frontend.limits import KB, MB, limited
from frontend.rates import SCRIPT_ERRORS, UNCOUNTED
from play import converters  # noqa: F401 - registers <day:>
from play.caching import remembered
from puzzles.engine.board import Game
from puzzles.models import Collection

from . import (
    analysis,
    boards,
    clock,
    groups,
    guest_progress,
    offline,
    open_races,
    own_boards,
    player,
    practice,
    qr,
    races,
    review,
    schema_view,
    script_errors,
    solver,
)

app_name = "api"
_CODE = 32 * KB  # The longest code has 21,000 characters.
_WORK = 256 * KB  # A code, with a patch and a mark for each cell of the largest board.

urlpatterns = [
    *limited(
        path("me/", player.MeView.as_view(), name="me"),
        path("me/guest-progress/", guest_progress.GuestProgressView.as_view(), name="guest_progress"),
        path("me/language/", player.LanguageView.as_view(), name="language"),
        path("clock/records/", clock.RecordsView.as_view(), name="records"),
        path("clock/runs/<uuid:run_id>/", clock.RunView.as_view(), name="run"),
        path("clock/runs/<uuid:run_id>/end/", clock.EndView.as_view(), name="end_run"),
        path("groups/", groups.GroupsView.as_view(), name="groups"),
        path("groups/<uuid:group_id>/", groups.TablesView.as_view(), name="group"),
        path("groups/<uuid:group_id>/weeks/", groups.PastWeeksView.as_view(), name="group_weeks"),
        path("groups/<uuid:group_id>/nickname/", groups.NicknameView.as_view(), name="group_nickname"),
        path("groups/<uuid:group_id>/leave/", groups.LeaveView.as_view(), name="leave_group"),
        path("groups/<uuid:group_id>/rename/", groups.RenameView.as_view(), name="rename_group"),
        path("groups/<uuid:group_id>/invite/", groups.ReplaceInviteView.as_view(), name="replace_invite"),
        path("groups/<uuid:group_id>/delete/", groups.DeleteView.as_view(), name="delete_group"),
        path("groups/<uuid:group_id>/members/<uuid:member_id>/", groups.HeadToHeadView.as_view(), name="head_to_head"),
        path(
            "groups/<uuid:group_id>/members/<uuid:member_id>/remove/", groups.RemoveView.as_view(), name="remove_member"
        ),
        path(
            "groups/<uuid:group_id>/members/<uuid:member_id>/hand-over/",
            groups.HandOverView.as_view(),
            name="hand_over_group",
        ),
        path(
            "groups/<uuid:group_id>/members/<uuid:member_id>/nickname/",
            groups.RenameMemberView.as_view(),
            name="rename_member",
        ),
        path("groups/races/", open_races.OpenRacesView.as_view(), name="open_races"),
        path("groups/<uuid:group_id>/race/", races.GroupRaceView.as_view(), name="group_race"),
        path("races/<str:code>/seat/", races.SeatView.as_view(), name="race_seat"),
        path("races/<str:code>/here/", races.HereView.as_view(), name="race_here"),
        path("races/<str:code>/join/", races.JoinView.as_view(), name="join_race"),
        path("races/<str:code>/leave/", races.LeaveView.as_view(), name="leave_race"),
        path("races/<str:code>/take-over/", races.TakeOverView.as_view(), name="take_over_race"),
        path("races/<str:code>/start/", races.StartView.as_view(), name="start_race"),
        path("races/<str:code>/end/", races.EndView.as_view(), name="end_race"),
        path("races/<str:code>/players/<int:seat_id>/remove/", races.RemoveView.as_view(), name="remove_racer"),
        path("races/<str:code>/board/", races.BoardView.as_view(), name="race_board"),
        path("races/<str:code>/results/", races.ResultsView.as_view(), name="race_results"),
        path("races/<str:code>/players/<int:seat_id>/restore/", races.RestoreView.as_view(), name="restore_racer"),
        path("races/<str:code>/players/<int:seat_id>/nickname/", races.RenameView.as_view(), name="rename_racer"),
        path("races/<str:code>/progress/", races.ProgressView.as_view(), name="race_progress"),
        path("races/<str:code>/lock/", races.LockView.as_view(), name="lock_race"),
        path("races/<str:code>/csv/", races.CsvView.as_view(), name="race_csv"),
        path("races/<str:code>/xlsx/", races.WorkbookView.as_view(), name="race_xlsx"),
        lane="usual",
        rate="general",
    ),
    *limited(
        path("daily/today/", remembered(boards.TodayView.as_view()), name="today"),
        path("daily/<day:day>/", boards.DailyView.as_view(), name="daily"),
        path("daily/shikaku/today/", remembered(boards.TodayView.as_view(game=Game.SHIKAKU)), name="shikaku_today"),
        path("daily/shikaku/<day:day>/", boards.DailyView.as_view(game=Game.SHIKAKU), name="shikaku_daily"),
        path("catalog/<int:number>/", boards.EntryView.as_view(collection=Collection.CATALOG), name="catalog_board"),
        path("shikaku/<int:number>/", boards.EntryView.as_view(collection=Collection.LIBRARY), name="library_board"),
        path("races/<str:code>/", races.RaceView.as_view(), name="race"),
        lane="usual",
        rate=UNCOUNTED,
    ),
    *limited(
        path("daily/<day:day>/times/", boards.TimesView.as_view(), name="daily_times"),
        path("daily/shikaku/<day:day>/times/", boards.TimesView.as_view(game=Game.SHIKAKU), name="shikaku_daily_times"),
        lane="usual",
        rate="pages",
    ),
    *limited(
        path("catalog/", boards.ListingView.as_view(collection=Collection.CATALOG), name="catalog"),
        path("shikaku/", boards.ListingView.as_view(collection=Collection.LIBRARY), name="library"),
        lane="lists",
        rate="lists",
    ),
    *limited(
        path("sync/", player.SyncView.as_view(), name="sync"),
        path("my-boards/sync/", own_boards.OwnBoardsView.as_view(), name="own_boards"),
        lane="usual",
        rate="general",
        body=2 * MB,
    ),
    *limited(
        path("clock/runs/<uuid:run_id>/answers/", clock.AnswerView.as_view(), name="answers"),
        path("races/<str:code>/answers/", races.AnswerView.as_view(), name="race_answers"),
        lane="usual",
        rate="general",
        body=_WORK,
    ),
    *limited(path("reports/", player.ReportView.as_view(), name="reports"), lane="usual", rate="report", body=_CODE),
    *limited(
        path("errors/", script_errors.ScriptErrorView.as_view(), name="errors"),
        lane="usual",
        rate=SCRIPT_ERRORS,
        body=2 * KB,
    ),
    *limited(
        path("clock/runs/", clock.StartView.as_view(), name="runs"),
        path("qr/", qr.QrView.as_view(), name="qr"),
        lane="usual",
        rate="deal",
    ),
    *limited(path("unlimited/", boards.UnlimitedView.as_view(), name="unlimited"), lane="deals", rate="deal"),
    *limited(
        path("hint/", solver.HintView.as_view(), name="hint"),
        path("check/", solver.CheckView.as_view(), name="check"),
        lane="hints",
        rate="solver",
        body=_WORK,
    ),
    *limited(
        path("solution/", solver.SolutionView.as_view(), name="solution"), lane="hints", rate="solver", body=_CODE
    ),
    *limited(
        path("review/", review.ReviewView.as_view(), name="review"), lane="reviews", rate="solver", body=MB + _WORK
    ),
    *limited(path("practice/", practice.PracticeView.as_view(), name="practice"), lane="practice", rate="solver"),
    # The editor asks after every change. A text of 256 KB may triple as JSON.
    *limited(
        path("analyse/", analysis.AnalyseView.as_view(), name="analyse"), lane="analysis", rate="general", body=MB
    ),
    *limited(
        path("make-unique/", solver.MakeUniqueView.as_view(), name="make_unique"),
        lane="analysis",
        rate="solver",
        body=_WORK,
    ),
    *limited(
        path("walks/", offline.WalksView.as_view(), name="walks"),
        lane="offline",
        rate="offline",
        body=offline.MOST_BOARDS * _CODE,
    ),
    *limited(path("spares/", boards.SpareView.as_view(), name="spares"), lane="offline", rate="offline"),
    *limited(
        path("offline-boards/", remembered(offline.OfflineBoardsView.as_view()), name="offline_boards"),
        lane="offline",
        rate="pages",
    ),
    *limited(
        path("my-boards/offers/", own_boards.OffersView.as_view(), name="offers"),
        lane="offers",
        rate="report",
        body=_CODE,
    ),
    *limited(
        path("groups/invitation/", groups.InvitationView.as_view(), name="invitation"),
        path("groups/join/", groups.JoinView.as_view(), name="join_group"),
        lane="usual",
        rate="invite",
    ),
    *limited(
        path("races/", races.RacesView.as_view(), name="races"),
        path("races/<str:code>/rematch/", races.RematchView.as_view(), name="rematch"),
        lane="races",
        rate="general",
    ),
    *limited(path("schema/", schema_view.SchemaView.as_view(), name="schema"), lane="documents", rate="documents"),
]
