"""What a page shows when the solver's budget ends before its work does."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from frontend.errors import explain
from puzzles.engine.budget import OutOfBudget

View = Callable[..., HttpResponse]


def or_busy(view: View) -> View:
    @wraps(view)
    def answer(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except OutOfBudget:
            response = explain(
                request, 503, "busy", _("Back in a moment"), _("The server could not finish this page in time.")
            )
            response["Retry-After"] = "2"
            return response

    return answer
