"""Pages that show one given board."""

from datetime import date
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from puzzles import catalog, dailies, isolation, pools
from puzzles.engine import board as engine
from puzzles.engine.code import decode, digest
from puzzles.engine.grading import grade
from puzzles.engine.solver import Status, solve
from puzzles.models import Board, CatalogEntry, Collection, Daily

from .public import page

SECTION_OF: dict[str, str] = {Collection.CATALOG: "catalog", Collection.LIBRARY: "shikaku"}

_UNGRADED = {
    Status.UNIQUE: "Needs guessing",
    Status.MULTIPLE: "Several solutions",
    Status.NONE: "No solution",
    Status.GAVE_UP: "Ungraded",
}


@require_safe
def daily(request: HttpRequest, day: date | None = None) -> HttpResponse:
    if found := dailies.released(day or dailies.today()):
        return _daily(request, found)
    if (day or dailies.today()) < settings.LAUNCH_DATE:
        raise Http404(f"The dailies begin on {settings.LAUNCH_DATE.day} {settings.LAUNCH_DATE:%B %Y}.")
    raise Http404("That daily is not out yet. Each appears at 00:00 UTC on its day.")


@require_safe
def numbered(request: HttpRequest, collection: str, number: int) -> HttpResponse:
    if not (entry := catalog.find(collection, number)):
        raise Http404(f"The {collection} has no board {number}.")
    return _entry(request, entry)


@require_safe
def by_code(request: HttpRequest, code: str) -> HttpResponse:
    try:
        board = decode(code)
    except engine.BoardError as error:
        raise Http404(f"This link holds no board. {error}") from None
    known = Board.objects.public(dailies.today()).filter(digest=digest(code)).select_related("entry", "daily").first()
    if known:
        return _entry(request, known.entry) if hasattr(known, "entry") else _daily(request, known.daily)
    result = solve(board, isolation.budget_here())
    difficulty = grade(result)
    measure = f"{difficulty.title()} · Score {result.score}" if difficulty else _UNGRADED[result.status]
    data = {"code": code, "mode": "link", "difficulty": difficulty, "link": f"/b/{code}/"}
    return _table(request, board.game.title(), f"{board.size} · {measure}", board, data, **_another(board, difficulty))


def _daily(request: HttpRequest, daily: Daily) -> HttpResponse:
    day, stored = daily.date, daily.board
    board = decode(stored.code)
    data = _origin(stored, "daily", f"/daily/{day}/") | {"date": day, "is_today": day == dailies.today()}
    subtitle = f"{day:%a} {day.day} {day:%b} · {stored.size} · {stored.difficulty.title()}"
    onward = (
        _another(board, stored.difficulty) if data["is_today"] else {"next_url": "/archive/", "next_label": "Archive"}
    )
    return _table(request, f"Daily No. {daily.number}", subtitle, board, data, section="daily", **onward)


def _entry(request: HttpRequest, entry: CatalogEntry) -> HttpResponse:
    stored, section = entry.board, SECTION_OF[entry.collection]
    return _table(
        request,
        f"{section.title()} No. {entry.number}",
        f"{stored.size} · {stored.difficulty.title()} · Score {stored.score}",
        decode(stored.code),
        _origin(stored, entry.collection, f"/{section}/{entry.number}/"),
        section=section,
        next_url=f"/{section}/",
        next_label="Next board",
    )


def _origin(board: Board, mode: str, link: str) -> dict[str, Any]:
    return {"code": board.code, "mode": mode, "difficulty": board.difficulty, "link": link}


def _another(board: engine.Board, difficulty: str | None) -> dict[str, str]:
    if (board.game, board.width, board.height, difficulty) not in pools.OFFERS:
        return {"next_url": "/unlimited/", "next_label": "New board"}
    query = f"game={board.game}&size={board.width}x{board.height}&difficulty={difficulty}"
    return {"next_url": f"/unlimited/?{query}", "next_label": f"Another {board.size}"}


def _table(
    request: HttpRequest, title: str, subtitle: str, board: engine.Board, data: dict[str, Any], **context: Any
) -> HttpResponse:
    game = board.game.title()
    description = f"{title} ({subtitle}). Cut the grid into rectangles, one clue in each. Play {game} in your browser."
    return page(
        request,
        "table",
        title,
        description,
        long_title=title if game in title else f"{title} · {game}",
        # A board has one address for search engines, but the first page is its own.
        address="/" if request.path == "/" else data["link"],
        subtitle=subtitle,
        board=board,
        data=data | {"title": title},
        **context,
    )
