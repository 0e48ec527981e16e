"""Each board's preview picture. Its address gives only a board and numbers, so no visitor can put words in it."""

from collections.abc import Callable
from datetime import date
from functools import lru_cache

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from play.challenges.links import Challenge, challenge_in, format_time
from play.pages import labels
from play.pages.busy import or_busy
from play.par import pars
from puzzles import catalog, dailies
from puzzles.collections import COLLECTIONS
from puzzles.engine import board as engine
from puzzles.engine.board import Game
from puzzles.engine.code import decode
from puzzles.games import GAMES
from puzzles.models import Board

from .lettering import can_draw
from .picture import Cover, Words, png_of

_A_DAY = "public, max-age=86400"
_SAMPLE = "a6x6-5x10cxrfw3c12t2"
_png_of = lru_cache(maxsize=64)(png_of)


@require_safe
@or_busy
def daily(request: HttpRequest, day: date, game: Game) -> HttpResponse:
    if not (found := dailies.released(day, game=game, as_of=dailies.today())):
        raise Http404
    stored, board, challenge = found.board, decode(found.board.code), challenge_in(request)
    par = pars.of_curated(stored)

    def words() -> Words:
        cover = _cover(challenge) if challenge else Cover(_("Par"), format_time(par), "")
        return _of_stored(stored, GAMES[game].numbered_daily % {"number": found.number}, cover)

    return _picture(board, words)


@require_safe
def numbered(request: HttpRequest, collection: str, number: int) -> HttpResponse:
    if not (entry := catalog.find(collection, number)):
        raise Http404
    challenge = challenge_in(request)

    def words() -> Words:
        name = COLLECTIONS[collection].numbered % {"number": number}
        return _of_stored(entry.board, name, _cover(challenge) if challenge else None)

    return _picture(decode(entry.board.code), words)


@require_safe
def by_code(request: HttpRequest, code: str) -> HttpResponse:
    """It asks neither the database nor the solver, and so tells nothing that the code does not."""
    try:
        board = decode(code)
    except engine.BoardError:
        raise Http404 from None
    challenge = challenge_in(request)

    def words() -> Words:
        name = _("A challenge") if challenge else _("A shared board")
        return Words(name, str(labels.GAMES[board.game]), board.size, _cover(challenge) if challenge else None)

    return _picture(board, words)


@require_safe
def site(request: HttpRequest) -> HttpResponse:
    """For every page that is not a board's."""
    return _picture(decode(_SAMPLE), lambda: Words("", _("Patches and Shikaku"), _("A new puzzle every day"), None))


def _of_stored(stored: Board, name: str, cover: Cover | None) -> Words:
    facts = f"{stored.size} · {labels.DIFFICULTIES[stored.difficulty]}"
    # A translated title is tried again in English. An editor's own has no other form, so the board's name stands in.
    if stored.title and (can_draw(stored.title) or not stored.own_title):
        return Words(name, stored.title, facts, cover)
    return Words("", name, facts, cover)


def _cover(challenge: Challenge) -> Cover:
    return Cover(_("Time to beat"), format_time(challenge.seconds), challenge.aids)


def _picture(board: engine.Board, make_words: Callable[[], Words]) -> HttpResponse:
    """A language that the font cannot draw gets the English picture."""
    words = make_words()
    if not words.can_be_drawn():
        with translation.override("en"):
            words = make_words()
    png = _png_of(board, words, settings.SITE_NAME)
    return HttpResponse(png, content_type="image/png", headers={"Cache-Control": _A_DAY})
