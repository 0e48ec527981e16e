from django.urls import path
from drf_spectacular.views import SpectacularAPIView

from play import converters  # noqa: F401 - registers <day:>
from puzzles.models import Collection

from . import boards, clock, player, solver

urlpatterns = [
    path("me/", player.MeView.as_view()),
    path("sync/", player.SyncView.as_view()),
    path("reports/", player.ReportView.as_view()),
    path("daily/today/", boards.TodayView.as_view()),
    path("daily/<day:day>/", boards.DailyView.as_view()),
    path("daily/<day:day>/times/", boards.TimesView.as_view()),
    path("catalog/", boards.ListingView.as_view(collection=Collection.CATALOG)),
    path("catalog/<int:number>/", boards.EntryView.as_view(collection=Collection.CATALOG)),
    path("shikaku/", boards.ListingView.as_view(collection=Collection.LIBRARY)),
    path("shikaku/<int:number>/", boards.EntryView.as_view(collection=Collection.LIBRARY)),
    path("unlimited/", boards.UnlimitedView.as_view()),
    path("hint/", solver.HintView.as_view()),
    path("check/", solver.CheckView.as_view()),
    path("solution/", solver.SolutionView.as_view()),
    path("analyse/", solver.AnalyseView.as_view()),
    path("make-unique/", solver.MakeUniqueView.as_view()),
    path("clock/records/", clock.RecordsView.as_view()),
    path("clock/runs/", clock.StartView.as_view()),
    path("clock/runs/<uuid:run_id>/", clock.RunView.as_view()),
    path("clock/runs/<uuid:run_id>/answers/", clock.AnswerView.as_view()),
    path("schema/", SpectacularAPIView.as_view()),
]
