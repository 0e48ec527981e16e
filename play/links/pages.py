"""A board's page by its code. One of the site's own opens as itself."""

from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from frontend.database import let_go
from play.catalog.pages import entry_page
from play.dailies.pages import daily_page
from play.pages import labels
from play.pages.table import another, table_page
from puzzles import dailies, isolation, solver_api
from puzzles.engine import board as engine
from puzzles.engine.budget import OutOfBudget, Overloaded
from puzzles.engine.code import decode, digest
from puzzles.engine.solver import Status
from puzzles.models import Board
from puzzles.translating import translate

_SECONDS_TO_GRADE = 2


@require_safe
def by_code(request: HttpRequest, code: str) -> HttpResponse:
    try:
        board = decode(code)
    except engine.BoardError as error:
        raise Http404(_("This link holds no board. %(reason)s") % {"reason": translate(error.message)}) from None
    known = Board.objects.public(dailies.today()).filter(digest=digest(code)).select_related("entry", "daily").first()
    if known:
        return entry_page(request, known.entry) if hasattr(known, "entry") else daily_page(request, known.daily)
    try:
        found = _grade(code)
    except (Overloaded, isolation.Busy):
        response = _link(request, code, board, Status.GAVE_UP)
        add_never_cache_headers(response)  # The next visit may get its grade.
        return response
    except OutOfBudget:
        return _link(request, code, board, Status.GAVE_UP)
    return _link(request, code, board, found["status"], found.get("difficulty"))


def _grade(code: str) -> solver_api.Answer:
    """A big board may need a child process. One runs at a time, so other links are not held up."""
    let_go()
    slots = [settings.DATA_DIR / "link.lock"]
    return isolation.ask(solver_api.grading, seconds=_SECONDS_TO_GRADE, slots=slots, code=code)


def _link(
    request: HttpRequest, code: str, board: engine.Board, status: Status, difficulty: str | None = None
) -> HttpResponse:
    subtitle = f"{board.size} · {labels.DIFFICULTIES[difficulty] if difficulty else labels.UNGRADED[status]}"
    data = {"code": code, "mode": "link", "difficulty": difficulty, "link": reverse("board", args=[code])}
    context: dict[str, Any] = {"picture": reverse("board_preview", args=[code]), **another(board, difficulty)}
    return table_page(request, str(labels.GAMES[board.game]), subtitle, board, data, **context)
