"""Pages that show one given board."""

from datetime import date
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from frontend import dates
from frontend.database import let_go
from play.caching import remembered
from play.challenges import challenge_in, format_time
from play.feedback import figures
from puzzles import catalog, dailies, isolation, pools, solver_api
from puzzles.engine import board as engine
from puzzles.engine.board import Game
from puzzles.engine.budget import OutOfBudget, Overloaded
from puzzles.engine.code import decode, digest
from puzzles.engine.solver import Status
from puzzles.models import Board, CatalogEntry, Collection, Daily
from puzzles.translating import translate

from . import games, labels
from .busy import or_busy
from .public import page

SECTION_OF: dict[str, str] = {Collection.CATALOG: "catalog", Collection.LIBRARY: "shikaku"}

_SECONDS_TO_GRADE = 2
_MEASURE = gettext_lazy("%(size)s · %(difficulty)s · Complexity %(score)s")
_DAY_KEYS = {Game.PATCHES: "date", Game.SHIKAKU: "shikaku_date"}
"""Where a save holds its daily's day."""


@remembered
def today(request: HttpRequest, game: Game = Game.PATCHES) -> HttpResponse:
    return daily(request, game=game)


@require_safe
@or_busy
def daily(request: HttpRequest, day: date | None = None, game: Game = Game.PATCHES) -> HttpResponse:
    if found := dailies.released(day or dailies.today(), game=game):
        return _daily(request, found)
    if (day or dailies.today()) < (first := dailies.first_day(game)):
        if game == Game.SHIKAKU:
            raise Http404(_("The Shikaku dailies begin on %(date)s.") % {"date": dates.full_date(first)})
        raise Http404(_("The dailies begin on %(date)s.") % {"date": dates.full_date(first)})
    raise Http404(_("That daily is not out yet. Each appears at 00:00 UTC on its day."))


@require_safe
def numbered(request: HttpRequest, collection: str, number: int) -> HttpResponse:
    if not (entry := catalog.find(collection, number)):
        raise Http404(labels.NO_SUCH_BOARD[collection] % {"number": number})
    return _entry(request, entry)


@require_safe
def blank(request: HttpRequest, collection: str) -> HttpResponse:
    """A numbered board's page without its board, which a script fills in from the lists when there is no network."""
    game = next(game for game, its in catalog.COLLECTION_OF.items() if its == collection)
    titled = catalog.listed(collection).exclude(board__own_title="", board__title_key="")
    data = {
        "mode": collection,
        "game": labels.GAMES[game],
        "name": labels.NUMBERED[collection] % {"number": "{number}"},
        "measure": _MEASURE % {name: f"{{{name}}}" for name in ("size", "difficulty", "score")},
        "titles": {
            entry.number: {"text": entry.board.title, "is_own": bool(entry.board.own_title)}
            for entry in titled
            if entry.board.title
        },
        "setters": dict(catalog.listed(collection).exclude(board__setter="").values_list("number", "board__setter")),
    }
    title = str(labels.COLLECTIONS[collection])
    return page(request, "blank_board", title, "", board={"game": game}, data=data, **_in_collection(collection))


@require_safe
def by_code(request: HttpRequest, code: str) -> HttpResponse:
    try:
        board = decode(code)
    except engine.BoardError as error:
        raise Http404(_("This link holds no board. %(reason)s") % {"reason": translate(error.message)}) from None
    known = Board.objects.public(dailies.today()).filter(digest=digest(code)).select_related("entry", "daily").first()
    if known:
        return _entry(request, known.entry) if hasattr(known, "entry") else _daily(request, known.daily)
    try:
        found = _grade(code)
    except (Overloaded, isolation.Busy):
        response = _link(request, code, board, Status.GAVE_UP)
        add_never_cache_headers(response)  # The next visit may get its grade.
        return response
    except OutOfBudget:
        return _link(request, code, board, Status.GAVE_UP)
    return _link(request, code, board, **found)


def _grade(code: str) -> solver_api.Answer:
    """A big board may need a child process. One runs at a time, so other links are not held up."""
    let_go()
    slots = [settings.DATA_DIR / "link.lock"]
    return isolation.ask(solver_api.grading, seconds=_SECONDS_TO_GRADE, slots=slots, code=code)


def _link(
    request: HttpRequest, code: str, board: engine.Board, status: Status, difficulty: str | None = None, score: int = 0
) -> HttpResponse:
    subtitle = _measure(board, difficulty, score) if difficulty else f"{board.size} · {labels.UNGRADED[status]}"
    data = {"code": code, "mode": "link", "difficulty": difficulty, "link": reverse("board", args=[code])}
    context = {"picture": reverse("board_preview", args=[code]), **_another(board, difficulty)}
    return _table(request, str(labels.GAMES[board.game]), subtitle, board, data, **context)


def _daily(request: HttpRequest, daily: Daily) -> HttpResponse:
    day, stored, game = daily.date, daily.board, Game(daily.game)
    board, routes, is_today = decode(stored.code), games.ROUTES[game], day == dailies.today()
    data = _origin(stored, "daily", reverse(routes.daily, args=[day]))
    data |= {_DAY_KEYS[game]: day, "is_today": is_today, "launch": dailies.first_day(game)}
    number, difficulty = {"number": daily.number}, labels.DIFFICULTIES[stored.difficulty]
    subtitle = _("%(weekday)s %(day)s · %(size)s · %(difficulty)s") % {
        "weekday": dates.weekday(day),
        "day": dates.day_and_month(day),
        "size": stored.size,
        "difficulty": difficulty,
    }
    archive = reverse(routes.archive)
    onward = _another(board, stored.difficulty) if is_today else {"next_url": archive, "next_label": _("Archive")}
    cover = {
        "game": game,
        "number": labels.DAILIES[Game.PATCHES] % number,  # The switch above it names the game.
        "when": dates.full_weekday(day) if is_today and stored.title else dates.day_and_month(day),
        "title": stored.title or dates.full_weekday(day),
        "difficulty": difficulty,
        "archive": archive,
    }
    heading = _titled(stored, str(cover["number"])) or {"heading": cover["number"]}
    context = {
        "section": "daily",
        "cover": cover,
        "setter": stored.setter,
        "games": games.to_dailies(game, day),
        **heading,
        **onward,
    }
    picture = reverse(f"{routes.daily}_preview", args=[day])
    return _table(request, labels.DAILIES[game] % number, subtitle, board, data, picture=picture, **context)


def _entry(request: HttpRequest, entry: CatalogEntry) -> HttpResponse:
    stored, collection = entry.board, entry.collection
    board, name = decode(stored.code), labels.NUMBERED[collection] % {"number": entry.number}
    return _table(
        request,
        name,
        _measure(board, stored.difficulty, stored.score),
        board,
        _origin(stored, collection, reverse(f"{collection}_board", args=[entry.number])),
        picture=reverse(f"{collection}_preview", args=[entry.number]),
        setter=stored.setter,
        **_in_collection(collection),
        **_titled(stored, name),
    )


def _in_collection(collection: str) -> dict[str, Any]:
    return {"section": SECTION_OF[collection], "next_url": reverse(collection), "next_label": _("Next board")}


def _titled(board: Board, name: str) -> dict[str, Any]:
    """A title takes the heading, and the board's name moves to the line under it."""
    if not board.title:
        return {}
    under = f"{name} · {board.size} · {labels.DIFFICULTIES[board.difficulty]}"
    return {"heading": board.title, "under_heading": under, "has_own_title": bool(board.own_title)}


def _measure(board: engine.Board, difficulty: str, score: int) -> str:
    parts = {"size": board.size, "difficulty": labels.DIFFICULTIES[difficulty], "score": score}
    return _MEASURE % parts


def _origin(board: Board, mode: str, link: str) -> dict[str, Any]:
    median = figures.players_par(board.code)
    data = {"code": board.code, "mode": mode, "difficulty": board.difficulty, "link": link, "median": median}
    return data | ({"title": board.title} if board.title else {})


def _another(board: engine.Board, difficulty: str | None) -> dict[str, str]:
    if (board.game, board.width, board.height, difficulty) not in pools.OFFERS:
        return {"next_url": reverse("unlimited"), "next_label": _("New board")}
    query = {"game": board.game, "size": f"{board.width}x{board.height}", "difficulty": difficulty}
    return {"next_url": reverse("unlimited", query=query), "next_label": _("Another %(size)s") % {"size": board.size}}


def _table(
    request: HttpRequest,
    name: str,
    subtitle: str,
    board: engine.Board,
    data: dict[str, Any],
    picture: str,
    **context: Any,
) -> HttpResponse:
    game = str(labels.GAMES[board.game])
    description = _(
        "%(title)s (%(subtitle)s). Cut the grid into rectangles, one clue in each. Play %(game)s in your browser."
    ) % {"title": name, "subtitle": subtitle, "game": game}
    labelled = [data.get("title"), name, None if game in name else game]
    is_front = any(request.path == reverse(routes.today) for routes in games.ROUTES.values())
    long_title = " · ".join(filter(None, labelled))
    preview = {"picture": picture, "alt": long_title}
    # A front page is remembered by its path alone, so it must not read the query.
    if not is_front and (challenge := challenge_in(request)):
        # Only what chat apps read differs, since the service worker keeps one page for all of a board's challenges.
        title = _("Can you beat %(time)s on %(board)s?") % {"time": format_time(challenge.seconds), "board": name}
        preview |= {"title": title, "query": challenge.query}
    return page(
        request,
        "table",
        name,
        description,
        long_title=long_title,
        preview=preview,
        # A board has one address for search engines, but each game's front page is its own.
        address=request.path if is_front else data["link"],
        subtitle=subtitle,
        board=board,
        data=data | {"name": name},
        **context,
    )
