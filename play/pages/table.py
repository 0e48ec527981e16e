"""Pages that show one given board."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from play.challenges.links import challenge_in, format_time
from play.par import pars
from puzzles import pools
from puzzles.engine import board as engine
from puzzles.models import Board

from . import labels
from .public import page


def titled(board: Board, name: str, size: str, difficulty: str) -> dict[str, Any]:
    """A title takes the heading, and the board's name moves to the line under it."""
    if not board.title:
        return {}
    under = f"{name} · {size} · {difficulty}"
    return {"heading": board.title, "under_heading": under, "has_own_title": bool(board.own_title)}


def long_title_of(title: str | None, name: str, game: str) -> str:
    return " · ".join(filter(None, [title, name, None if game in name else game]))


def origin_of(board: Board, mode: str, link: str) -> dict[str, Any]:
    par = pars.of_curated(board)
    data = {"code": board.code, "mode": mode, "difficulty": board.difficulty, "link": link, "par": par}
    return data | ({"title": board.title} if board.title else {})


def another(board: engine.Board, difficulty: str | None) -> dict[str, str]:
    if (board.game, board.width, board.height, difficulty) not in pools.OFFERS:
        return {"next_url": reverse("unlimited"), "next_label": _("New board")}
    query = {"game": board.game, "size": f"{board.width}x{board.height}", "difficulty": difficulty}
    return {"next_url": reverse("unlimited", query=query), "next_label": _("Another %(size)s") % {"size": board.size}}


def table_page(
    request: HttpRequest,
    name: str,
    subtitle: str,
    board: engine.Board,
    data: dict[str, Any],
    picture: str,
    *,
    is_front: bool = False,
    **context: Any,
) -> HttpResponse:
    game = str(labels.GAMES[board.game])
    description = _(
        "%(title)s (%(subtitle)s). Cut the grid into rectangles, one clue in each. Play %(game)s in your browser."
    ) % {"title": name, "subtitle": subtitle, "game": game}
    long_title = long_title_of(data.get("title"), name, game)
    preview = {"picture": picture, "alt": long_title}
    # A front page is remembered by its path alone, so it must not read the query.
    if not is_front and (challenge := challenge_in(request)):
        # Only what chat apps read differs, since the service worker keeps one page for all of a board's challenges.
        title = _("Can you beat %(time)s on %(board)s?") % {"time": format_time(challenge.seconds), "board": name}
        preview |= {"title": title, "query": challenge.query}
    response = page(
        request,
        "play/table.html",
        name,
        description,
        long_title=long_title,
        preview=preview,
        # A board has one address for search engines, but each game's front page is its own.
        address=request.path if is_front else data["link"],
        subtitle=subtitle,
        is_front=is_front,
        board=board,
        data=data | {"name": name},
        **context,
    )
    if is_front:
        response["Content-Location"] = data["link"]
    return response
