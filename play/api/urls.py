from django.urls import path

from play import converters  # noqa: F401 - registers <day:>
from play.caching import remembered
from puzzles.engine.board import Game
from puzzles.models import Collection

from . import boards, clock, groups, player, qr, schema_view, script_errors, solver

app_name = "api"
urlpatterns = [
    path("me/", player.MeView.as_view(), name="me"),
    path("sync/", player.SyncView.as_view(), name="sync"),
    path("reports/", player.ReportView.as_view(), name="reports"),
    path("errors/", script_errors.ScriptErrorView.as_view(), name="errors"),
    path("daily/today/", remembered(boards.TodayView.as_view()), name="today"),
    path("daily/<day:day>/", boards.DailyView.as_view(), name="daily"),
    path("daily/<day:day>/times/", boards.TimesView.as_view(), name="daily_times"),
    path("daily/shikaku/today/", remembered(boards.TodayView.as_view(game=Game.SHIKAKU)), name="shikaku_today"),
    path("daily/shikaku/<day:day>/", boards.DailyView.as_view(game=Game.SHIKAKU), name="shikaku_daily"),
    path("daily/shikaku/<day:day>/times/", boards.TimesView.as_view(game=Game.SHIKAKU), name="shikaku_daily_times"),
    path("catalog/", boards.ListingView.as_view(collection=Collection.CATALOG), name="catalog"),
    path("catalog/<int:number>/", boards.EntryView.as_view(collection=Collection.CATALOG), name="catalog_board"),
    path("shikaku/", boards.ListingView.as_view(collection=Collection.LIBRARY), name="library"),
    path("shikaku/<int:number>/", boards.EntryView.as_view(collection=Collection.LIBRARY), name="library_board"),
    path("unlimited/", boards.UnlimitedView.as_view(), name="unlimited"),
    path("hint/", solver.HintView.as_view(), name="hint"),
    path("check/", solver.CheckView.as_view(), name="check"),
    path("solution/", solver.SolutionView.as_view(), name="solution"),
    path("analyse/", solver.AnalyseView.as_view(), name="analyse"),
    path("make-unique/", solver.MakeUniqueView.as_view(), name="make_unique"),
    path("clock/records/", clock.RecordsView.as_view(), name="records"),
    path("clock/runs/", clock.StartView.as_view(), name="runs"),
    path("clock/runs/<uuid:run_id>/", clock.RunView.as_view(), name="run"),
    path("clock/runs/<uuid:run_id>/answers/", clock.AnswerView.as_view(), name="answers"),
    path("clock/runs/<uuid:run_id>/end/", clock.EndView.as_view(), name="end_run"),
    path("groups/", groups.GroupsView.as_view(), name="groups"),
    path("groups/invitation/", groups.InvitationView.as_view(), name="invitation"),
    path("groups/join/", groups.JoinView.as_view(), name="join_group"),
    path("groups/<uuid:group_id>/", groups.TablesView.as_view(), name="group"),
    path("groups/<uuid:group_id>/weeks/", groups.PastWeeksView.as_view(), name="group_weeks"),
    path("groups/<uuid:group_id>/nickname/", groups.NicknameView.as_view(), name="group_nickname"),
    path("groups/<uuid:group_id>/leave/", groups.LeaveView.as_view(), name="leave_group"),
    path("groups/<uuid:group_id>/rename/", groups.RenameView.as_view(), name="rename_group"),
    path("groups/<uuid:group_id>/invite/", groups.ReplaceInviteView.as_view(), name="replace_invite"),
    path("groups/<uuid:group_id>/delete/", groups.DeleteView.as_view(), name="delete_group"),
    path("groups/<uuid:group_id>/members/<uuid:member_id>/", groups.HeadToHeadView.as_view(), name="head_to_head"),
    path("groups/<uuid:group_id>/members/<uuid:member_id>/remove/", groups.RemoveView.as_view(), name="remove_member"),
    path(
        "groups/<uuid:group_id>/members/<uuid:member_id>/hand-over/",
        groups.HandOverView.as_view(),
        name="hand_over_group",
    ),
    path("qr/", qr.QrView.as_view(), name="qr"),
    path("schema/", schema_view.SchemaView.as_view(), name="schema"),
]
