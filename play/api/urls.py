from django.urls import path

from frontend.limits import CODE_BODY, KB, WORK_BODY, limited
from frontend.rates import SCRIPT_ERRORS

from . import player, qr, schema_view, script_errors, solver

API = [
    *limited(
        path("me/", player.MeView.as_view(), name="me"),
        path("me/language/", player.LanguageView.as_view(), name="language"),
        lane="usual",
        rate="general",
    ),
    *limited(
        path("errors/", script_errors.ScriptErrorView.as_view(), name="errors"),
        lane="usual",
        rate=SCRIPT_ERRORS,
        body=2 * KB,
    ),
    *limited(path("qr/", qr.QrView.as_view(), name="qr"), lane="usual", rate="deal"),
    *limited(
        path("hint/", solver.HintView.as_view(), name="hint"),
        path("check/", solver.CheckView.as_view(), name="check"),
        lane="hints",
        rate="solver",
        body=WORK_BODY,
    ),
    *limited(
        path("solution/", solver.SolutionView.as_view(), name="solution"), lane="hints", rate="solver", body=CODE_BODY
    ),
    *limited(
        path("make-unique/", solver.MakeUniqueView.as_view(), name="make_unique"),
        lane="analysis",
        rate="solver",
        body=WORK_BODY,
    ),
    *limited(path("schema/", schema_view.SchemaView.as_view(), name="schema"), lane="documents", rate="documents"),
]
